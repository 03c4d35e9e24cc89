import { existsSync } from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, posix, relative, resolve, sep } from 'node:path';
import { MAX_ENTRIES, tooLarge } from '../limits.ts';
import { isClutter, MANIFEST_NAMES, manifestAmong, type Source } from './source.ts';

const MOST_WRAPPING_FOLDERS = 3;

export function unreadable(what: string, { code }: NodeJS.ErrnoException): Error {
  return new Error(code === 'ENOENT' ? `${what} does not exist` : `${what} cannot be read (${code})`);
}

/** Looks level by level, and does not follow links to folders. */
export async function manifestInFolder(folder: string): Promise<string> {
  const files: string[] = [];
  let level = ['.'];
  let seen = 0;
  for (let depth = 0; depth <= MOST_WRAPPING_FOLDERS && files.length === 0; depth++) {
    const below: string[] = [];
    for (const path of level) {
      if (seen > MAX_ENTRIES) throw new Error(`it has more than ${MAX_ENTRIES} entries; name the pack's own folder`);
      const entries = await readdir(join(folder, path), { withFileTypes: true }).catch((error) => {
        throw unreadable(join(folder, path), error);
      });
      seen += entries.length;
      for (const entry of entries.filter(({ name }) => !isClutter(name))) {
        if (entry.isDirectory()) below.push(posix.join(path, entry.name));
        else if (MANIFEST_NAMES.includes(entry.name)) files.push(posix.join(path, entry.name));
      }
    }
    level = below;
  }
  return join(folder, manifestAmong(files));
}

export async function folderSource(manifest: string): Promise<Source> {
  const root = await realpath(dirname(manifest));
  return {
    manifestName: basename(manifest),
    folderName: basename(dirname(resolve(manifest))),
    has: (path) => existsSync(join(root, path)),
    async read(path, mostBytes) {
      const fail = (error: NodeJS.ErrnoException): never => {
        throw unreadable(path, error);
      };
      const real = await realpath(join(root, path)).catch(fail);
      const inner = relative(root, real);
      if (inner.split(sep)[0] === '..' || isAbsolute(inner)) {
        throw new Error(`${path} is a link that leaves the pack's folder; put the file itself there`);
      }
      const file = await stat(real).catch(fail);
      if (!file.isFile()) throw new Error(`${path} is not a file`);
      if (file.size > mostBytes) throw new Error(tooLarge(path, mostBytes));
      return readFile(real).catch(fail);
    },
  };
}
