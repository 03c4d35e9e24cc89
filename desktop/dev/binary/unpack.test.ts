import { readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../testing/commands.ts';
import { unpack } from './unpack.ts';

const sizes = { a: 1, 'b/c': 3, 'b/d': 3 };

test('only files that are missing or cut short are written again', () => {
  const [releases, contentOf] = [scratchFolder(), vi.fn((name) => Buffer.from(name))];
  const folder = unpack(releases, { hash: 'one', sizes }, contentOf);
  rmSync(join(folder, 'a'));
  writeFileSync(join(folder, 'b/c'), '');
  contentOf.mockClear();
  unpack(releases, { hash: 'one', sizes }, contentOf);
  expect(contentOf.mock.calls).toEqual([['a'], ['b/c']]);
  expect(readFileSync(join(folder, 'b/c'), 'utf8')).toBe('b/c');
});

test('the three latest releases are kept', () => {
  const releases = scratchFolder();
  for (const day of [1, 2, 3, 4, 5]) utimesSync(unpack(releases, { hash: `${day}`, sizes }, Buffer.from), day, day);
  expect(readdirSync(releases)).toEqual(['3', '4', '5']);
});
