// Sends one pack or one other file to the importer.

import { phraseOf } from '../../../base/translated-error.ts';
import { MEGABYTE } from '../../../features/characters/limits.ts';
import { nameOf } from '../../../features/characters/source/layout.ts';
import { SIGNATURE_BYTES, VMD_SIGNATURE, VPD_SIGNATURE } from '../../../features/motions/vmd/format.ts';
import { MAX_FILE_MB } from '../../../features/motions/vmd/limits.ts';
import {
  IMPORT_FILES,
  type Imported,
  type ImportOptions,
  type ImportReason,
  isMotionName,
  isMusicName,
  isZipName,
  MAX_IMPORT_MB,
  MAX_MUSIC_MB,
} from '../../protocol/import.ts';
import { REMOVE_MEDIA } from '../../protocol/media.ts';
import { ask } from '../client/calls.ts';
import { openTrack } from '../music/tracks.ts';
import type { PageFile } from './given-files.ts';

function limitOf(files: PageFile[], { only }: ImportOptions): [megabytes: number, reason: ImportReason] {
  const [{ path }] = files;
  if (files.length > 1) return [MAX_IMPORT_MB, 'packTooLarge'];
  if (isZipName(path)) return [MAX_IMPORT_MB, 'zipTooLarge'];
  return only === 'music' || isMusicName(path) ? [MAX_MUSIC_MB, 'musicTooLarge'] : [MAX_FILE_MB, 'tooLarge'];
}

/** Only the browser can tell whether it plays a track, and only the server can unpack one. */
async function withoutBrokenTrack(imported: Imported): Promise<Imported> {
  if (imported.outcome !== 'shelved' || imported.item.kind !== 'music' || (await openTrack(imported.item)))
    return imported;
  if (imported.isNew) await ask(REMOVE_MEDIA, imported.item);
  return { name: imported.name, outcome: 'refused', reason: 'unplayable' };
}

export async function upload(files: PageFile[], options: ImportOptions): Promise<Imported[]> {
  const name = nameOf(files[0].path);
  const [megabytes, reason] = limitOf(files, options);
  if (files.reduce((sum, { size }) => sum + size, 0) > megabytes * MEGABYTE)
    return [{ name, outcome: 'refused', reason }];
  const form = new FormData();
  for (const [option, value] of Object.entries(options)) if (value) form.append(option, String(value));
  for (const { path, file } of files) {
    form.append('path', encodeURIComponent(path));
    form.append('file', file, 'file');
  }
  try {
    const all: Imported[] = [];
    for (const imported of await ask(IMPORT_FILES, form)) all.push(await withoutBrokenTrack(imported));
    return all;
  } catch (error) {
    return [{ name, outcome: 'failed', fault: (error as Error).message, phrase: phraseOf(error as Error) }];
  }
}

/** By its name, or else by its first bytes, so that a folder's other files are never sent. */
export async function mayBeOfUse({ path, file }: PageFile): Promise<boolean> {
  if (isZipName(path) || isMusicName(path) || isMotionName(path)) return true;
  const head = await file
    .slice(0, SIGNATURE_BYTES)
    .text()
    .catch(() => '');
  return [VMD_SIGNATURE, VPD_SIGNATURE].some((signature) => head.includes(signature));
}
