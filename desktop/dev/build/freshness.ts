// Whether dist/ was made from the sources as they are. This loads no bundler, so a second `npm start` can ask quickly.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder, readText } from '../../../codegen/sources.ts';

const STAMP_FILE = 'dist/.stamp';
const SOURCE_FOLDERS = ['codegen', 'desktop', 'shared'];
/** npm rewrites the last whenever it changes what is installed. */
const SOURCE_FILES = ['package.json', 'tsconfig.json', 'node_modules/.package-lock.json'];

function hashOf(root: string, paths: string[]): string {
  const hash = createHash('sha256');
  for (const path of paths.filter((each) => existsSync(join(root, each))))
    hash.update(`${path}\0`).update(readFileSync(join(root, path)));
  return hash.digest('hex');
}

export function sourcesHash(root: string): string {
  return hashOf(root, [...SOURCE_FILES, ...SOURCE_FOLDERS.flatMap((folder) => filesUnder(root, folder))]);
}

function stampOf(root: string, sources: string): string {
  const bundled = filesUnder(root, 'dist').filter((path) => !/^dist\/(wasm\/|twinpet(\.exe)?$)/.test(path));
  return `${sources} ${hashOf(root, bundled)}\n`;
}

/** `sources` is their hash from before the build, so that an edit during it is not lost. */
export function writeStamp(root: string, sources: string): void {
  writeFileSync(join(root, STAMP_FILE), stampOf(root, sources));
}

export function isFresh(root: string): boolean {
  return readText(root, STAMP_FILE) === stampOf(root, sourcesHash(root));
}
