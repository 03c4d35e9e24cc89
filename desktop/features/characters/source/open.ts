import { readFile, stat } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { TranslatedError } from '../../../base/translated-error.ts';
import { FILE_FAULTS, ZIP_FAULTS } from '../fault-words.ts';
import { MAX_PACK_BYTES } from '../limits.ts';
import { folderSource, refuseUnreadable, searchFolder } from './folder.ts';
import { MANIFEST_NAMES, nameOf } from './layout.ts';
import { manifestAmong, type Source, sourceAmong, type UnsafeEntry } from './source.ts';

interface Opened {
  source: Source;
  /** All the files that were seen in it. */
  paths: string[];
  unsafe: UnsafeEntry[];
}

/** Opens a folder, a manifest or a zip. */
export async function openSource(path: string): Promise<Opened> {
  const fail = (error: NodeJS.ErrnoException): never => refuseUnreadable('it', error);
  const found = await stat(path).catch(fail);
  if (found.isDirectory()) {
    const { manifest, paths } = await searchFolder(path);
    return { source: await folderSource(manifest), paths, unsafe: [] };
  }
  const ending = extname(path).toLowerCase();
  if (ending === '.json') return { source: await folderSource(path), paths: [], unsafe: [] };
  if (ending !== '.zip' || !found.isFile()) throw new TranslatedError(FILE_FAULTS.notAPack);
  if (found.size > MAX_PACK_BYTES) throw new TranslatedError(ZIP_FAULTS.tooLarge);
  const { files, unsafe } = await (await import('./zip.ts')).openZip(await readFile(path).catch(fail));
  const paths = files.map((file) => file.path);
  const isManifest = (each: string): boolean => MANIFEST_NAMES.includes(nameOf(each));
  const unsafeManifest = unsafe.find((entry) => isManifest(entry.path));
  if (unsafeManifest && !paths.some(isManifest)) throw new TranslatedError(unsafeManifest.fault);
  return { source: sourceAmong(files, manifestAmong(paths), basename(path), unsafe), paths, unsafe };
}
