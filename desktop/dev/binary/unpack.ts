// Native addons, workers and child processes all need real files, so the binary lays its own out in the cache.
import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { replaceFile } from '../../base/store/replace-file.ts';

/** The asset that lists the others. */
export const INDEX_ASSET = 'index';
/** A pet that was started before an update still reads from its own. */
const RELEASES_KEPT = 3;

export interface Index {
  /** Of every file's name and content. */
  hash: string;
  sizes: Record<string, number>;
}

function forgetOldReleases(releases: string): void {
  const newestFirst = readdirSync(releases)
    .map((name) => join(releases, name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  try {
    for (const folder of newestFirst.slice(RELEASES_KEPT)) rmSync(folder, { recursive: true, force: true });
  } catch {
    // Windows keeps an addon that is in use. The next release tries again.
  }
}

/** Writes each file that is not there whole, so a cleaned cache mends itself and two starts may race. Gives the folder. */
export function unpack(releases: string, { hash, sizes }: Index, contentOf: (name: string) => Uint8Array): string {
  const folder = join(releases, hash);
  const isNew = mkdirSync(folder, { recursive: true, mode: 0o700 }) !== undefined;
  for (const [name, size] of Object.entries(sizes)) {
    const path = join(folder, name);
    if (statSync(path, { throwIfNoEntry: false })?.size === size) continue;
    mkdirSync(dirname(path), { recursive: true });
    replaceFile(path, contentOf(name), 0o700);
  }
  if (isNew) forgetOldReleases(releases);
  return folder;
}
