import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectOf, writeFiles } from '../../../codegen/testing/projects.ts';
import { isFresh, sourcesHash, writeStamp } from './freshness.ts';

function builtProject() {
  const root = projectOf({ 'shared/a.ts': 'old', 'desktop/b.css': 'old', 'dist/twinpet.js': 'old' });
  expect(isFresh(root)).toBe(false);
  writeStamp(root, sourcesHash(root));
  return root;
}

test.each([
  ['shared/a.ts', false],
  ['desktop/b.css', false],
  ['desktop/new.ts', false],
  ['node_modules/.package-lock.json', false],
  ['dist/twinpet.js', false],
  ['dist/wasm/simulator.wasm', true],
  ['dist/twinpet', true],
  ['README.md', true],
])('after a change to %s, whether dist/ is fresh is %s', (path, expected) => {
  const root = builtProject();
  writeFiles(root, { [path]: 'new' });
  expect(isFresh(root)).toBe(expected);
});

test('dist/ is stale once a file of it is gone', () => {
  const root = builtProject();
  rmSync(join(root, 'dist/twinpet.js'));
  expect(isFresh(root)).toBe(false);
});
