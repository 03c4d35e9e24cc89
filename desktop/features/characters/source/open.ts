import { readFile, stat } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { TranslatedError } from '../../../base/translated-error.ts';
import { FILE_FAULTS, ZIP_FAULTS } from '../fault-words.ts';
import type { Faults } from '../faults.ts';
import { MAX_PACK_BYTES } from '../limits.ts';
import { folderSource, searchFolder, unreadable } from './folder.ts';
import { manifestAmong, type Source, sourceAmong } from './source.ts';

/** Opens a folder, a manifest or a zip. `paths` are all the files that were seen in it. */
export async function openSource(path: string, faults: Faults): Promise<{ source: Source; paths: string[] }> {
  const fail = (error: NodeJS.ErrnoException): never => {
    throw unreadable('it', error);
  };
  const found = await stat(path).catch(fail);
  if (found.isDirectory()) {
    const { manifest, paths } = await searchFolder(path);
    return { source: await folderSource(manifest), paths };
  }
  const ending = extname(path).toLowerCase();
  if (ending === '.json') return { source: await folderSource(path), paths: [] };
  if (ending !== '.zip' || !found.isFile()) throw new TranslatedError(FILE_FAULTS.notAPack);
  if (found.size > MAX_PACK_BYTES) throw new TranslatedError(ZIP_FAULTS.tooLarge);
  const zip = await (await import('./zip.ts')).openZip(await readFile(path).catch(fail));
  for (const fault of zip.faults) faults.add(fault);
  const paths = zip.files.map((file) => file.path);
  return { source: sourceAmong(zip.files, manifestAmong(paths), basename(path)), paths };
}
