import { cpSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { Home } from '../base/store/home.ts';
import { Running, scratchFile, scratchFolder, twinpet } from '../dev/testing/commands.ts';
import { filesIn, writeCodexPack, writeWhaleGirlPack } from '../dev/testing/packs.ts';
import { StoredScene } from '../features/motions/stored-scene.ts';

const BUILT_IN = [
  { id: 'lobster', name: 'Lobster' },
  { id: 'whale', name: 'Whale' },
];

let home;
beforeEach(() => {
  home = scratchFolder();
});

const character = (...words) => twinpet(home, 'character', ...words);
const blob = (options?) => writeWhaleGirlPack(scratchFolder(), options);
const listed = async () => JSON.parse((await character('list', '--json')).stdout);
const setting = async (key) => (await twinpet(home, 'config', 'get', key)).stdout;

async function addBlob() {
  expect((await character('add', await blob())).stderr).toBe('');
}

test('a character is added, listed, used and removed', async () => {
  home = join(home, 'not yet there');
  expect(await character('add', await writeCodexPack(scratchFolder()))).toEqual({
    code: 0,
    stdout: 'Added Dot (dot): sprite sheets for 15 states.\nTo show it: twinpet character use dot\ndot\n',
    stderr: '',
  });
  expect(await listed()).toEqual([...BUILT_IN, { id: 'dot', name: 'Dot' }]);
  await character('use', 'dot');
  expect((await character('list')).stdout).toBe(
    '  lobster  Lobster (built in)\n  whale    Whale (built in)\n* dot      Dot\n',
  );
  expect((await character('remove', 'dot')).stdout).toBe('Removed dot.\nThe pet is now Lobster.\n');
  expect(await setting('character')).toBe('lobster\n');
  expect(readdirSync(join(home, 'characters'))).toEqual([]);
});

test('removing another character leaves the choice alone', async () => {
  await addBlob();
  await twinpet(home, 'config', 'set', 'character', 'whale');
  await character('remove', 'blob');
  expect(await setting('character')).toBe('whale\n');
});

test('the sound characters of a manifest are added, a faulty one is named, and the default is printed last', async () => {
  const folder = await blob({ edit: ({ characters }) => (characters.twin = characters.blob) });
  const { code, stdout, stderr } = await character('check', folder);
  expect([code, stdout + stderr]).toEqual([
    1,
    expect.stringMatching(/^No faults in Blob .*\ntwinpet: Cannot use twin/),
  ]);
  expect((await character('add', folder)).stdout).toMatch(/^Added Blob .*\nCannot use twin.*\nblob\n$/s);
  expect(readdirSync(join(home, 'characters'))).toEqual(['blob']);
  cpSync(join(folder, 'characters', 'blob'), join(folder, 'characters', 'twin'), { recursive: true });
  expect((await character('add', folder)).stdout).toMatch(/\(twin\).*\nblob\n$/s);
  expect(readdirSync(join(home, 'characters'))).toEqual(['blob', 'twin']);
});

test('adding an id again replaces it whole, unless the new pack is faulty', async () => {
  await addBlob();
  const before = filesIn(home);
  const refused = await character('add', await blob({ states: { eat: undefined } }));
  expect(refused).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('blob lacks eat') });
  expect(filesIn(home)).toEqual(before);

  const rig = scratchFile('rig.json', '{"id": "blob", "extends": "whale"}');
  expect((await character('add', rig)).stdout).toContain('Replaced blob (blob): a rig.');
  expect(Object.keys(filesIn(join(home, 'characters')))).toEqual(['blob/character.json']);
});

test('five that are added at once are all stored, and what a killed command left is put right', async () => {
  await addBlob();
  const library = join(home, 'characters');
  mkdirSync(join(library, '.stage-killed', 'blob'), { recursive: true });
  renameSync(join(library, 'blob'), join(library, '.stage-killed', 'blob.old'));
  const adding = ['c', 'd', 'e', 'f', 'g'].map((id) => {
    const rig = scratchFile('rig.json', JSON.stringify({ id, extends: 'whale' }));
    return character('add', rig);
  });
  await Promise.all(adding);
  expect(readdirSync(library)).toEqual(['blob', 'c', 'd', 'e', 'f', 'g']);
  expect(await listed()).toContainEqual({ id: 'blob', name: 'Blob' });
});

test('a dance and a track beside a pack are named, and removing the character takes it off the stage', async () => {
  const folder = await blob({ side: 16 });
  for (const name of ['song.mp3', 'waltz.vmd', 'README.md']) writeFileSync(join(folder, name), '');
  expect((await character('add', folder)).stdout).toContain(
    '\nLeft out song.mp3, waltz.vmd, which the studio imports.\n',
  );
  const stored = new StoredScene(new Home(home)).load();
  for (const id of ['blob', 'whale', 'blob']) stored.edit({ do: 'addCharacter', id });
  await character('remove', 'blob');
  expect(stored.load().scene.characters.map(({ id }) => id)).toEqual([undefined, 'whale']);
});

test('check reports, and writes nothing', async () => {
  expect((await character('check', await blob())).stdout).toBe(
    'No faults in Blob (blob): sprite sheets for 15 states, by Twinpet.\n',
  );
  expect((await character('check', await blob({ states: { eat: undefined } }))).code).toBe(1);
  expect(readdirSync(home)).toEqual([]);
});

test('an installed character no longer needs its pack', async () => {
  const folder = await blob();
  await character('add', folder);
  rmSync(folder, { recursive: true });
  expect(await twinpet(home, 'snapshot', '--character', 'blob', '--out', join(home, 'blob.png'))).toMatchObject({
    code: 0,
    stderr: '',
  });
});

test('names are NFC, and their control characters never reach the terminal', async () => {
  const edit = ({ characters }) => (characters.blob.credit = '\u001b]0;x\u0007');
  const { stdout } = await character('add', await blob({ name: 'Zoe\u0308\u001b[2J', edit }));
  expect(stdout).toContain('Added Zo\u00eb [2J (blob): sprite sheets for 15 states, by \\u001b]0;x\\u0007.');
  await twinpet(home, 'config', 'set', 'name', 'Zoe\u0308\u001b');
  expect(await setting('name')).toBe('Zo\u00eb\\u001b\n');
});

test.each([
  [['character', 'use', 'crab'], 'There is no character "crab". Choose from lobster, whale.'],
  [['config', 'set', 'character', 'crab'], 'There is no character "crab". Choose from lobster, whale.'],
  [['character', 'remove', '..'], 'There is no character "..". Choose from lobster, whale.'],
  [['character', 'remove', 'whale'], '"whale" is built in, and cannot be removed.'],
  [['character', 'add', 'no-such.zip'], 'Cannot use no-such.zip: it does not exist.'],
])('%j is refused', async (args, cause) => {
  expect(await twinpet(home, ...args)).toEqual({ code: 1, stdout: '', stderr: `twinpet: ${cause}\n` });
  expect(readdirSync(home)).toEqual([]);
});

test('a home that cannot be written is named', async () => {
  home = scratchFile('a file', '');
  expect((await character('add', await blob())).stderr).toMatch(/^twinpet: Cannot write .*Set TWINPET_HOME.*\n$/);
});

test('a character from a newer release is left untouched', async () => {
  await addBlob();
  writeFileSync(join(home, 'characters', 'blob', 'character.json'), '{"version": 2}');
  const before = filesIn(home);
  for (const args of [['add', await blob()], ['use', 'blob'], ['remove', 'blob'], ['list']]) {
    expect((await character(...args)).stderr).toContain('"blob" is from a newer release');
  }
  expect(filesIn(home)).toEqual(before);
});

test('a damaged character is not listed, and can be removed', async () => {
  await addBlob();
  writeFileSync(join(home, 'characters', 'blob', 'character.json'), '{"vers');
  expect(await listed()).toEqual(BUILT_IN);
  expect((await character('use', 'blob')).stderr).toContain('is damaged. Add it again, or remove it.');
  expect((await character('remove', 'blob')).code).toBe(0);
});

test('a pet with a built-in character loads neither sharp nor yauzl, though an import needs sharp', async () => {
  const spy = join(home, 'spy.cjs');
  writeFileSync(
    spy,
    `const Module = require('node:module');
    const load = Module._load;
    Module._load = (name, ...rest) => (console.error(name), load(name, ...rest));`,
  );
  async function loadedBy(...args) {
    const running = new Running(home, args, { NODE_OPTIONS: `--require=${JSON.stringify(spy)}` });
    await running.printed(/\n/);
    await running.stop();
    return ['sharp', 'yauzl'].filter((name) => running.stderr.split('\n').includes(name));
  }
  const run = ['run', '--headless', '--json', '--bind', '127.0.0.1', '--udp-port', 0, '--serial', 'off'];
  expect(await loadedBy(...run)).toEqual([]);
  expect(await loadedBy('character', 'add', await blob())).toEqual(['sharp']);
});
