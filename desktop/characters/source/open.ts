import { readFile, stat } from 'node:fs/promises';
import { parse } from 'node:path';
import type { Faults } from '../faults.ts';
import { MAX_PACK_BYTES, tooLarge } from '../limits.ts';
import { folderSource, manifestInFolder, unreadable } from './folder.ts';
import type { Source } from './source.ts';

/** Opens a folder, a manifest or a zip. */
export async function openSource(path: string, faults: Faults): Promise<Source> {
  const fail = (error: NodeJS.ErrnoException): never => {
    throw unreadable('it', error);
  };
  const found = await stat(path).catch(fail);
  if (found.isDirectory()) return folderSource(await manifestInFolder(path));
  const { name, ext } = parse(path);
  if (ext.toLowerCase() === '.json') return folderSource(path);
  if (ext.toLowerCase() !== '.zip' || !found.isFile()) {
    throw new Error("give a pack's folder, its .json manifest, or a .zip");
  }
  if (found.size > MAX_PACK_BYTES) throw new Error(tooLarge('the zip', MAX_PACK_BYTES));
  const { zipSource } = await import('./zip.ts');
  return zipSource(await readFile(path).catch(fail), name, faults);
}
