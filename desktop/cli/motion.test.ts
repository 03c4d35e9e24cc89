import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, it, onTestFinished } from 'vitest';
import { Home } from '../base/store/home.ts';
import { refusal, scratchFile, scratchFolder, startPet, statusIn, twinpet } from '../dev/testing/commands.ts';
import { sceneWith } from '../dev/testing/scenes.ts';
import { cameraVmd, danceVmd, fileTurn, writeVmd } from '../dev/testing/vmd.ts';

let home;
beforeEach(() => {
  home = scratchFolder();
});

const motion = (...words) => twinpet(home, 'motion', ...words);
const panel = async () => JSON.parse((await motion('list', '--json')).stdout);
const row = (id, inUse, isDefault) => ({ id, name: id, inUse, default: isDefault });

it('adds, loads and chooses with no pet running, and a running pet takes it from there', async () => {
  expect(await panel()).toEqual({ files: [], procedural: [row('none', true, true)] });
  expect((await motion('add', scratchFile('My Waltz.vmd', danceVmd(60)))).stdout).toMatch(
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
  expect(await panel()).toEqual({ files: [row('twirl', true, true)], procedural: [row('none', false, false)] });
});

it('loads a motion that is chosen, or made the default, before it was loaded', async () => {
  expect((await motion('use', 'twirl')).stdout).toBe('twirl is in use.\n');
  await motion('default', 'hello');
  expect((await panel()).files).toEqual([row('twirl', true, false), row('hello', false, true)]);
});

it('stores all of five files of one name that are added at once', async () => {
  const paths = [0, 1, 2, 3, 4].map((variant) => scratchFile('waltz.vmd', danceVmd(0.5, variant)));
  await Promise.all(paths.map((path) => motion('add', path)));
  expect((await panel()).files.map(({ id }) => id).sort()).toEqual([
    'waltz',
    'waltz-2',
    'waltz-3',
    'waltz-4',
    'waltz-5',
  ]);
});

it('adds a 25th file without loading it, and names the camera that came with it', async () => {
  const { home: full, stored, files } = sceneWith('first');
  const baked = { dance: stored.library.danceOf(files[0]), leftOut: { bones: [], morphs: [] } };
  for (let count = 0; count < 24; count++)
    stored.edit({ do: 'load', motion: stored.library.add(`step ${count}`, baked).motion, character: 0 });
  const bytes = writeVmd({ bones: [{ name: '頭', frame: 9, turn: fileTurn([9, 0, 0]) }], cameras: [{ frame: 0 }] });
  expect(await twinpet(full.folder, 'motion', 'add', scratchFile('nod.vmd', bytes))).toEqual({
    code: 0,
    stdout: `nod is added but not loaded. At most 24 motion files can be loaded. Unload one first.
Left out its camera, which the studio's Camera tool takes.\nnod\n`,
    stderr: '',
  });
});

it('leaves the scene alone while a pet that does not answer holds it', async () => {
  const held = new Home(home);
  onTestFinished(held.lock('pet', 0));
  expect((await motion('load', 'twirl')).code).toBe(1);
  expect(held.read('scene.json')).toBeUndefined();
});

it('refuses with the cause, and leaves the library as it was', async () => {
  const huge = scratchFile('huge.vmd', danceVmd());
  truncateSync(huge, 65 * 1024 * 1024);
  const cases = [
    [['add', scratchFile('camera.vmd', cameraVmd())], 'camera motion, not a dance'],
    [['add', huge], 'the limit is 64 MB'],
    [['add', join(home, 'gone.vmd')], 'no such file'],
    [['unload', 'autodance'], 'not loaded'],
    [['use'], '--follow'],
    [['load', 'polka'], 'Choose from none, idle'],
    [['unload', 'none'], 'always loaded'],
    [['remove', 'twirl'], 'not removed'],
  ];
  for (const [words, cause] of cases) expect(await motion(...words)).toEqual({ ...refusal(cause), stdout: '' });
  expect(await panel()).toEqual({ files: [], procedural: [row('none', true, true)] });
});

it('takes the same snapshot of a dance with either engine', async () => {
  const dance = scratchFile('waltz.vmd', danceVmd());
  async function snapshot(engine, atMs) {
    const out = join(home, `${engine}${atMs}.png`);
    await twinpet(home, 'snapshot', '--motion', dance, '--at', atMs, '--engine', engine, '--out', out);
    return readFileSync(out);
  }
  const [ts, cpp, later] = await Promise.all([snapshot('ts', 130), snapshot('cpp', 130), snapshot('ts', 500)]);
  expect([ts.equals(cpp), ts.equals(later)]).toEqual([true, false]);
});
