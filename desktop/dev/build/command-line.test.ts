import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../package-root.ts';

const DIST = join(PACKAGE_ROOT, 'dist');
const built = (pattern) =>
  join(
    DIST,
    readdirSync(DIST).find((name) => pattern.test(name)),
  );

test('the program is ASCII, since the launcher reads it a byte to a character', () => {
  expect(readFileSync(built(/^program-.*\.js$/)).some((byte) => byte > 0x7f)).toBe(false);
});

test('a plain Node takes the cache that the build has made', () => {
  const script = `const [text, cachedData] = process.argv.slice(1).map((path) => fs.readFileSync(path));
    new vm.Script(text.toString(), { cachedData }).cachedDataRejected`;
  const paths = [built(/^program-.*\.js$/), built(/\.cache$/)];
  expect(execFileSync(process.execPath, ['-p', script, ...paths], { env: {}, encoding: 'utf8' })).toBe('false\n');
});
