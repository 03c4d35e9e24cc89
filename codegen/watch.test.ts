import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { Sources } from './compiler/read/project.ts';
import { generate, stalePaths } from './generate.ts';
import { sharedOptions } from './shared-options.ts';
import { readText } from './sources.ts';
import { edited, filesOf, projectOf, ROOT, refusalsOf, SMALL_PROJECT, writeFiles } from './testing/projects.ts';

const TABLE = 'shared/pet/table.ts';
const PATIENTLY = { timeout: 120_000 };

function edit(root, path, passage, replacement) {
  writeFiles(root, edited({ [path]: readText(root, path) }, path, passage, replacement));
}

it('--watch follows every kind of save, survives faults, and writes what a fresh run would', async () => {
  // It runs its own copy of the generator, so that this test can edit what the generator imports.
  const root = projectOf({
    ...SMALL_PROJECT,
    ...filesOf(ROOT, 'codegen', 'shared/canvas'),
    'shared/text/font.ts': readText(ROOT, 'shared/text/font.ts'),
    'package.json': '{ "type": "module" }',
  });
  symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'), 'junction');
  const watcher = spawn(process.execPath, ['--import', 'tsx', 'codegen/main.ts', '--watch'], { cwd: root });
  const closed = once(watcher, 'close');
  onTestFinished(() => watcher.kill() && closed);
  let errors = '';
  watcher.stderr.on('data', (text) => (errors += text));
  watcher.stdout.resume();
  const header = (path) => expect.poll(() => readText(root, `firmware/generated/${path}`) ?? 'gone', PATIENTLY);
  const complaint = () => expect.poll(() => errors, PATIENTLY);

  await header('pet/table.h').toContain('> 30');
  for (const limit of [31, 32]) {
    writeFiles(root, { 'shared/pet/.saving': SMALL_PROJECT[TABLE].replace('> 30', `> ${limit}`) });
    renameSync(join(root, 'shared/pet/.saving'), join(root, TABLE));
    await header('pet/table.h').toContain(`> ${limit}`);
  }

  edit(root, TABLE, '> 32', '> (33');
  await complaint().toContain("')' expected. [typescript]");
  edit(root, TABLE, '> (33', '/ 2 > 33');
  await complaint().toContain('[division]');
  edit(root, TABLE, '/ 2 > 33', '> 34');
  await header('pet/table.h').toContain('> 34');

  writeFiles(root, { 'shared/new/deep/a.ts': 'export const A = 1;', 'shared/doomed.ts': 'export const D = 1;' });
  await header('new/deep/a.h').toContain('kA = 1');
  renameSync(join(root, 'shared/new'), join(root, 'shared/moved'));
  rmSync(join(root, 'shared/doomed.ts'));
  await header('new/deep/a.h').toBe('gone');
  await header('doomed.h').toBe('gone');

  edit(root, 'shared/runtime/json.ts', 'export const MAX_JSON_DEPTH', 'export const RENAMED');
  await complaint().toContain("does not provide an export named 'MAX_JSON_DEPTH'");
  edit(root, 'shared/runtime/json.ts', 'export const RENAMED', 'export const MAX_JSON_DEPTH');
  edit(root, 'shared/moved/deep/a.ts', '1', '2');
  await header('moved/deep/a.h').toContain('kA = 2');

  const fresh = generate(root);
  await expect.poll(() => stalePaths(root, fresh)).toEqual([]);
});

it('a warm generator sees what an edit does to the files that import it', () => {
  const root = projectOf({
    ...SMALL_PROJECT,
    'shared/a.ts': `export const STEP: number = 1;
export interface Box { size: number }
export function twice(n: number): number { return 2 * n; }`,
    'shared/b.ts': `import { type Box, STEP, twice } from './a.ts';
export function box(): Box { return { size: twice(STEP) }; }`,
    'shared/c.ts': `import { box } from './b.ts';
/** @baked */
export const BAKED: number = box().size ?? 0;
export function size(): number { const { size } = box(); return size; }`,
    'shared/draw/draw-pet.ts': `import { STEP } from '../a.ts';
export interface Paper { pixels: Uint16Array }
export function drawPet(paper: Paper): void { paper.pixels[STEP] = 9; }`,
  });
  const sources = new Sources(sharedOptions(root), true);
  const after = (passage, replacement) => {
    edit(root, 'shared/a.ts', passage, replacement);
    sources.refresh();
    return generate(root, { sources });
  };
  expect(generate(root, { sources }).get('docs/generated/eel.svg')).toContain('M1 0h1');

  const stepped = after('= 1', '= 7');
  expect(stepped.get('firmware/generated/c.h')).toContain('kBaked = 14');
  expect(stepped.get('docs/generated/eel.svg')).toContain('M7 0h1');
  expect(stepped).toEqual(generate(root));

  const refusals = refusalsOf(() => after('size: number', 'size?: number'));
  expect(refusals.map(({ rule, place }) => [rule, place.file])).toEqual([['typescript', 'shared/c.ts']]);
  expect(after('size?: number', 'size: number')).toEqual(stepped);
});

it('a warm generator gives the same as a fresh one for the real shared/', () => {
  const root = projectOf(filesOf(ROOT, 'shared', 'docs', 'firmware/generated', 'desktop/generated'));
  const sources = new Sources(sharedOptions(root), true);
  generate(root, { sources });
  edit(root, TABLE, "anySession(pet, 'running')", 'pet.sessions.length >= 2');
  sources.refresh();
  const warm = generate(root, { sources });
  expect(warm.get('firmware/generated/pet/table.h')).toContain('pet.sessions.length() >= 2');
  expect(warm).toEqual(generate(root));
});
