import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { isFresh, seal, sourcesHash } from './freshness.ts';

function builtProject() {
  const root = mkdtempSync(join(tmpdir(), 'twinpet-fresh-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  for (const path of ['shared/a.ts', 'desktop/b.css', 'dist/twinpet.js']) write(path, 'old');
  expect(isFresh(root)).toBe(false);
  seal(root, sourcesHash(root));
  return { root, write };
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
  const { root, write } = builtProject();
  write(path, 'new');
  expect(isFresh(root)).toBe(expected);
});

test('dist/ is stale once a file of it is gone', () => {
  const { root } = builtProject();
  rmSync(join(root, 'dist/twinpet.js'));
  expect(isFresh(root)).toBe(false);
});
