import { existsSync } from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, posix, relative, resolve, sep } from 'node:path';
import { TranslatedError } from '../../../base/translated-error.ts';
import { FILE_FAULTS } from '../fault-words.ts';
import { MAX_ENTRIES } from '../limits.ts';
import { isClutter, MANIFEST_NAMES } from './layout.ts';
import { manifestAmong, type Source } from './source.ts';

const MOST_WRAPPING_FOLDERS = 3;

export function refuseUnreadable(what: string, { code }: NodeJS.ErrnoException): never {
  throw new TranslatedError(code === 'ENOENT' ? FILE_FAULTS.absent(what) : FILE_FAULTS.unreadable(what, code));
}

/** Looks level by level, as far as a manifest may lie, and does not follow links to folders. Throws if it finds none. */
export async function searchFolder(folder: string): Promise<{ manifest: string; paths: string[] }> {
  const paths: string[] = [];
  const queue = [{ path: '.', depth: 0 }];
  let hasManifest = false;
  for (const { path, depth } of queue) {
    const isTooFull = paths.length + queue.length > MAX_ENTRIES;
    if (isTooFull && hasManifest) break;
    if (isTooFull) throw new TranslatedError(FILE_FAULTS.tooManyEntries);
    const entries = await readdir(join(folder, path), { withFileTypes: true }).catch((error) =>
      hasManifest ? [] : refuseUnreadable(join(folder, path), error),
    );
    for (const entry of entries.filter(({ name }) => !isClutter(name))) {
      const inner = posix.join(path, entry.name);
      if (!entry.isDirectory()) paths.push(inner);
      else if (depth < MOST_WRAPPING_FOLDERS) queue.push({ path: inner, depth: depth + 1 });
      hasManifest ||= MANIFEST_NAMES.includes(entry.name);
    }
  }
  return { manifest: join(folder, manifestAmong(paths)), paths };
}

export async function folderSource(manifest: string): Promise<Source> {
  const root = await realpath(dirname(manifest));
  return {
    manifestName: basename(manifest),
    folderName: basename(dirname(resolve(manifest))),
    has: (path) => existsSync(join(root, path)),
    async read(path, mostBytes) {
      const fail = (error: NodeJS.ErrnoException): never => refuseUnreadable(path, error);
      const real = await realpath(join(root, path)).catch(fail);
      const inner = relative(root, real);
      if (inner.split(sep)[0] === '..' || isAbsolute(inner)) {
        throw new TranslatedError(FILE_FAULTS.linkLeaves(path));
      }
      const file = await stat(real).catch(fail);
      if (!file.isFile()) throw new TranslatedError(FILE_FAULTS.notAFile(path));
      if (file.size > mostBytes) throw new TranslatedError(FILE_FAULTS.tooLarge(path, mostBytes));
      return readFile(real).catch(fail);
    },
  };
}
