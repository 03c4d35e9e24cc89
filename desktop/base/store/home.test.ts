import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { scratchHome, twinpet } from '../../dev/testing/commands.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';

test('five settings that are set at once are all stored', async () => {
  const home = scratchHome();
  const wanted = { doNotDisturb: true, sound: false, language: 'zh', character: 'whale', 'sleep.desktopMs': 120000 };
  const unlock = home.lock('change', 0);
  const setting = Object.entries(wanted).map(([key, value]) => twinpet(home.folder, 'config', 'set', key, `${value}`));
  // They gather at the lock, and so really meet.
  await setTimeout(1500);
  expect(existsSync(home.pathOf('settings.json'))).toBe(false);
  unlock();
  expect((await Promise.all(setting)).map(({ code }) => code)).toEqual([0, 0, 0, 0, 0]);
  expect(JSON.parse(String(home.read('settings.json')))).toEqual({ version: 1, ...wanted });
});

test.runIf(process.platform === 'linux')('a pipe is written to, and not replaced', () => {
  const line = `"$0" "${PACKAGE_ROOT}dist/twinpet.js" snapshot --state idle --out /dev/stdout | cat`;
  const { stdout } = spawnSync('/bin/sh', ['-c', line, process.execPath], {
    env: { HOME: scratchHome().folder, PATH: '/bin' },
  });
  expect(stdout.subarray(1, 4).toString()).toBe('PNG');
});

test('the next write clears up after a writer that was killed, and not after one that lives', () => {
  const home = scratchHome();
  const [killed, living] = [spawnSync(process.execPath, ['-v']).pid, process.ppid].map((pid) => `.twinpet-${pid}.tmp`);
  for (const name of [killed, living]) writeFileSync(home.pathOf(name), 'half');
  home.write('hats.json', '{}');
  expect(readdirSync(home.folder).sort()).toEqual([living, 'hats.json']);
});

test.skipIf(process.platform === 'win32')('a file that was made by hand becomes private once it is written', () => {
  const home = scratchHome();
  writeFileSync(home.pathOf('chat.json'), '{}');
  chmodSync(home.pathOf('chat.json'), 0o644);
  home.write('chat.json', '{"chat.key":"secret"}');
  expect(statSync(home.pathOf('chat.json')).mode & 0o777).toBe(0o600);
});
