import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readText } from '../sources.ts';
import { filesOf, projectOf, ROOT, writeFiles } from '../testing/projects.ts';
import { compileFolder } from './headers.ts';
import { writeHeaders } from './out-folder.ts';

const ONE = 'export const ONE = 1;\n';
const ownOf = (headers) => [...headers.keys()].filter((path) => !path.startsWith('runtime/'));

function run(cwd, ...args) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', 'tsx', 'codegen/standalone/main.ts', ...args],
    { cwd: ROOT, env: { ...process.env, INIT_CWD: cwd }, encoding: 'utf8' },
  );
  return { status, stdout, stderr };
}

describe('npm run compile', () => {
  it('counts paths from where npm was run, says what it does, and changes nothing the second time', () => {
    const root = projectOf({ 'my src/job-queue.ts': ONE, 'my src/old/two.ts': 'export const TWO = 2;' });
    expect(run(root, 'my src', 'out').stdout).toMatch(/^Wrote out.job_queue.h\nWrote out.old.two.h\nWrote out.runtime/);
    const writtenMs = statSync(join(root, 'out/job_queue.h')).mtimeMs;
    expect(run(root, join(root, 'my src'), 'out')).toEqual({
      status: 0,
      stdout: 'The headers are up to date.\n',
      stderr: '',
    });
    rmSync(join(root, 'my src/old'), { recursive: true });
    expect(run(root, 'my src', 'out').stdout).toMatch(/^Removed out.old.two.h\n$/);
    expect(readdirSync(join(root, 'out')).sort()).toEqual(['.compiled', 'job_queue.h', 'runtime']);
    expect(statSync(join(root, 'out/job_queue.h')).mtimeMs).toBe(writtenMs);
  });

  it("names the user's file in a refusal, and writes nothing", () => {
    const root = projectOf({ 'src/one.ts': ONE, 'src/shared/half.ts': 'export const HALF = 0.5;' });
    const { status, stderr } = run(root, './src/', 'out');
    expect([status, stderr.split('\n')[0]]).toEqual([
      1,
      'src/shared/half.ts:1:21: Numbers are 32-bit integers [number]',
    ]);
    expect(existsSync(join(root, 'out'))).toBe(false);
  });
});

describe('the sources', () => {
  const copy = filesOf(join(ROOT, 'shared'), 'runtime');

  it.each([
    ['an absolute path', join(ROOT, 'shared/runtime').replaceAll('\\', '/'), '.ts', {}],
    ["the package's name", 'twinpet/shared/runtime', '.js', {}],
    ['a copy', './runtime', '', copy],
  ])('may import the runtime from %s', (_, runtime, ending, files) => {
    const root = projectOf({
      ...files,
      'lib/one.ts': ONE,
      'job.ts': `\ufeffimport { div } from '${runtime}/integer${ending}';\r
import { ONE } from './lib/one${ending}';\r
/** @baked */\r
export const BAKED: number = div(9, 2) + ONE;\r
export function half(n: number): number { return div(n, 2) + ONE; }\r\n`,
    });
    const headers = compileFolder(root);
    expect(ownOf(headers)).toEqual(['job.h', 'lib/one.h']);
    expect(headers.get('job.h')).toContain('kBaked = 5;');
    expect(headers.get('job.h')).toContain('return n / 2 + kOne;');
  });

  it('may lie among other things', () => {
    const others = ['a.test.ts', 'a.spec.ts', 'a.d.ts', 'test/a.ts', 'node_modules/a/a.ts', 'vitest.config.ts'];
    const root = projectOf({
      ...Object.fromEntries(others.map((path) => [path, 'not TypeScript'])),
      'tsconfig.json': '{ "extends": "./missing.json", ',
      'one.ts': `/** @baked */\nexport const ONE: number = 2 / 2;`,
      'runtime/own.ts': 'export const OWN = 1;',
    });
    const headers = compileFolder(root);
    expect(ownOf(headers)).toEqual(['one.h']);
    expect(headers.get('runtime/own.h')).toContain('#include "runtime.h"');
  });

  it.each([
    ['a package', 'a', '[import]'],
    ['a file that is not compiled', './a.test.ts', '[import]'],
    ['a missing file', './b.ts', "Cannot find module './b.ts'"],
  ])('may not import %s', (_, name, reason) => {
    const files = { 'node_modules/a/index.ts': ONE, 'a.test.ts': ONE, 'job.ts': `import { ONE } from '${name}';` };
    expect(() => compileFolder(projectOf(files))).toThrow(reason);
  });
});

it.each([
  [{}, 'There is no folder src.'],
  [{ src: '' }, 'There is no folder src.'],
  [{ 'src/a.test.ts': ONE }, 'There is no TypeScript to compile in src.'],
  [
    { 'src/a-b.ts': ONE, 'src/a_b.ts': 'const B = 2;' },
    'src/a-b.ts and src/a_b.ts would both become a_b.h. Rename one.',
  ],
  [{ 'src/runtime/codec.ts': ONE }, 'src/runtime/codec.ts would become runtime/codec.h, which is taken. Rename it.'],
  [{ 'src/a.ts': ONE, out: '' }, 'out is a file, not a folder.'],
  [{ 'src/a.ts': ONE, 'out/runtime': '' }, `${join('out/runtime')} is a file, not a folder.`],
  [{ 'src/a.ts': ONE, 'out/a.h': '// Mine.' }, `${join('out/a.h')} is in the way, and this command did not write it.`],
])('%j gets one line, and nothing is written', (files, line) => {
  const root = projectOf(files);
  const before = filesOf(root, '.');
  const compile = () => writeHeaders(join(root, 'out'), 'out', compileFolder(join(root, 'src'), { name: 'src' }));
  expect(compile).toThrow(new Error(line));
  expect(filesOf(root, '.')).toEqual(before);
});

it.each(['', '9lives', 'my-shop', 'class', 'std', 'linux', 'a::', '$&'])('"%s" is no namespace', (namespace) => {
  expect(() => compileFolder(ROOT, { namespace })).toThrow(`"${namespace}" cannot be the name of a C++ namespace.`);
});

it('removes no file that it did not write', () => {
  const out = projectOf({});
  writeHeaders(out, 'out', compileFolder(projectOf({ 'a.ts': ONE, 'b.ts': 'export const TWO = 2;' })));
  const mine = { 'copy.h': readText(out, 'a.h'), 'b.h': '// Now mine.', 'runtime/mine.h': '' };
  writeFiles(out, mine);
  expect(writeHeaders(out, 'out', compileFolder(projectOf({ 'c.ts': ONE })))).toEqual(['c.h', 'a.h']);
  expect(Object.keys(mine).map((path) => readText(out, path))).toEqual(Object.values(mine));
});
