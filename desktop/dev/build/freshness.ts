// Whether dist/ was made from the sources as they are. This loads no bundler, so a second `npm start` can ask quickly.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder, readText } from '../../../codegen/sources.ts';
import { cacheNameFor } from '../../cli/cache-name.ts';

const SEAL_FILE = 'dist/.seal';
const SOURCE_FOLDERS = ['codegen', 'desktop', 'shared'];
/** npm rewrites the last whenever it changes what is installed. */
const SOURCE_FILES = ['package.json', 'tsconfig.json', 'node_modules/.package-lock.json'];

function hashOf(root: string, paths: string[]): string {
  const hash = createHash('sha256');
  for (const path of paths.filter((each) => existsSync(join(root, each))))
    hash.update(`${path}\0`).update(readFileSync(join(root, path)));
  return hash.digest('hex');
}

/** It covers this Node too, since V8's cache suits no other. */
export function sourcesHash(root: string): string {
  const paths = [...SOURCE_FILES, ...SOURCE_FOLDERS.flatMap((folder) => filesUnder(root, folder))];
  return cacheNameFor(hashOf(root, paths));
}

function sealOf(root: string, sources: string): string {
  const bundled = filesUnder(root, 'dist').filter((path) => !/^dist\/(wasm\/|twinpet(\.exe)?$)/.test(path));
  return `${sources} ${hashOf(root, bundled)}\n`;
}

/** `sources` is their hash from before the build, so that an edit during it is not lost. */
export function seal(root: string, sources: string): void {
  writeFileSync(join(root, SEAL_FILE), sealOf(root, sources));
}

export function isFresh(root: string): boolean {
  return readText(root, SEAL_FILE) === sealOf(root, sourcesHash(root));
}
