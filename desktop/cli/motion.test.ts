import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder, startPet, statusIn, twinpet } from '../testing/commands.ts';
import { cameraVmd, danceVmd } from '../testing/vmd.ts';

function fileOf(name, bytes) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, bytes);
  return path;
}
const panelIn = async (home) => JSON.parse((await twinpet(home, 'motion', 'list', '--json')).stdout);
const row = (id, inUse, isDefault) => ({ id, name: id, inUse, default: isDefault });

it('adds, loads and chooses with no pet running, and a running pet takes it from there', async () => {
  const home = scratchFolder();
  const motion = (...words) => twinpet(home, 'motion', ...words);
  expect(await panelIn(home)).toEqual({ files: [], procedural: [row('none', true, true)] });
  expect((await motion('add', fileOf('My Waltz.vmd', danceVmd(60)))).stdout).toMatch(
    /Left out bones: 左髪１\n.*\nMy Waltz\n$/,
  );
  await motion('load', 'twirl');
  await motion('default', 'twirl');

  const { pet } = await startPet(home);
  await motion('use', 'My Waltz');
  expect((await statusIn(home)).state).toBe('perform');
  expect((await motion('list')).stdout).toContain('  ◉ My Waltz  [In use]\n  ○ twirl  [Default]\n');
  await motion('use', '--follow');
  await motion('remove', 'My Waltz');
  await pet.stop();
  expect(await panelIn(home)).toEqual({ files: [row('twirl', true, true)], procedural: [row('none', false, false)] });
});

it('refuses with the cause, and leaves the library as it was', async () => {
  const home = scratchFolder();
  const huge = fileOf('huge.vmd', danceVmd());
  truncateSync(huge, 65 * 1024 * 1024);
  const cases = [
    [['add', fileOf('camera.vmd', cameraVmd())], 'camera motion, not a dance'],
    [['add', huge], 'the limit is 64 MB'],
    [['add', join(home, 'gone.vmd')], 'no such file'],
    [['use', 'autodance'], 'not loaded'],
    [['use'], '--follow'],
    [['load', 'polka'], 'Choose from none, idle'],
    [['unload', 'none'], 'always loaded'],
    [['remove', 'twirl'], 'not removed'],
  ];
  for (const [words, cause] of cases)
    expect(await twinpet(home, 'motion', ...words)).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  expect(await panelIn(home)).toEqual({ files: [], procedural: [row('none', true, true)] });
});

it('takes the same snapshot of a dance with either engine', async () => {
  const [home, dance] = [scratchFolder(), fileOf('waltz.vmd', danceVmd())];
  async function snapshot(engine, atMs) {
    const out = join(home, `${engine}${atMs}.png`);
    await twinpet(home, 'snapshot', '--motion', dance, '--at', atMs, '--engine', engine, '--out', out);
    return readFileSync(out);
  }
  const [ts, cpp, later] = await Promise.all([snapshot('ts', 130), snapshot('cpp', 130), snapshot('ts', 500)]);
  expect([ts.equals(cpp), ts.equals(later)]).toEqual([true, false]);
});
