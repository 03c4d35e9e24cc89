import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { scratchFolder, twinpet } from '../dev/testing/commands.ts';
import { program } from './program.ts';

const everyCommand = (parent) => parent.commands.flatMap((command) => [command, ...everyCommand(command)]);

test.each(everyCommand(program).map((command) => [command.name(), command]))(
  '%s --help shows an example, and the choices of each argument',
  (name, command) => {
    let help = '';
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help).toMatch(new RegExp(`Example:\\n.*twinpet .*${name}`));
    for (const { argChoices = [] } of command.registeredArguments)
      for (const choice of argChoices) expect(help).toContain(`"${choice}"`);
  },
);

test.each([
  [['dance'], 'There is no command "dance"'],
  [['run', '--udp-port', '70000'], 'Give a whole number from 0 to 65535'],
  [['run', '--bind', 'everywhere'], 'Give an IP address'],
  [['sim', '--to', '127.0.0.1'], 'Give HOST:PORT'],
  [['snapshot', '--out', 'x.png', '--state', 'jump'], 'Allowed choices are idle, walk'],
  [['snapshot', '--out', 'x.png', '--character', 'crab'], 'lobster, whale'],
  [['snapshot', '--out', 'no/such/folder.png'], 'Cannot write no/such/folder.png'],
  [['config', 'set', 'size', '9'], 'size takes a whole number from 1 to 4'],
  [['config', 'get', 'colour'], 'There is no setting "colour"'],
])('twinpet %j fails in one line', async (args, cause) => {
  const { code, stdout, stderr } = await twinpet(scratchFolder(), ...args);
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toContain(cause);
  expect(stderr.trimEnd()).not.toContain('\n');
});

describe('snapshot', () => {
  async function snapshot(...flags) {
    const home = scratchFolder();
    expect((await twinpet(home, 'snapshot', '--out', join(home, 'pet.png'), ...flags)).stderr).toBe('');
    return readFileSync(join(home, 'pet.png'));
  }

  test('draws a red lobster alone on transparency', async () => {
    const { data, info } = await sharp(await snapshot())
      .raw()
      .toBuffer({ resolveWithObject: true });
    const pixel = (x, y) => [...data.subarray((y * 96 + x) * 4, (y * 96 + x + 1) * 4)];
    expect(info).toMatchObject({ width: 96, height: 96, channels: 4 });
    expect(pixel(0, 0)).toEqual([0, 0, 0, 0]);
    expect(pixel(52, 36)).toEqual([247, 85, 66, 255]);
  });

  test('gives the same file from either engine, and another for another moment', async () => {
    const joy = await snapshot('--state', 'joy', '--at', 400);
    expect((await snapshot('--state', 'joy', '--at', 400, '--engine', 'cpp')).equals(joy)).toBe(true);
    expect((await snapshot('--state', 'joy', '--at', 800)).equals(joy)).toBe(false);
  });
});

describe('config', () => {
  test('changes one key and keeps the others, in a file saved by Notepad', async () => {
    const home = scratchFolder();
    writeFileSync(join(home, 'settings.json'), '\ufeff{\r\n"size": 3,\r\n"mine": true\r\n}\r\n');
    await twinpet(home, 'config', 'set', 'language', 'zh');
    expect(JSON.parse(readFileSync(join(home, 'settings.json'), 'utf8'))).toEqual({
      version: 1,
      size: 3,
      mine: true,
      language: 'zh',
    });
    expect((await twinpet(home, 'config', 'get', 'size')).stdout).toBe('3\n');
    expect((await twinpet(home, 'config', 'get')).stdout).toContain('opacity = 100\n');
  });

  test('leaves a damaged file as it is', async () => {
    const home = scratchFolder();
    writeFileSync(join(home, 'settings.json'), '{"size":"big"}');
    expect((await twinpet(home, 'config', 'set', 'follow', 'false')).stderr).toContain(
      '"size" must be a whole number from 1 to 4',
    );
    expect(readFileSync(join(home, 'settings.json'), 'utf8')).toBe('{"size":"big"}');
  });
});
