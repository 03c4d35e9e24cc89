import * as z from 'zod';
import type { Routes } from '../../../base/http/server.ts';
import { TranslatedError } from '../../../base/translated-error.ts';
import { FILE_FAULTS } from '../../../features/characters/fault-words.ts';
import { MAX_ENTRIES, MEGABYTE } from '../../../features/characters/limits.ts';
import type { GivenFile } from '../../../features/characters/source/layout.ts';
import { innerPath } from '../../../features/characters/source/source.ts';
import { ADD_PACK } from '../../protocol/characters.ts';
import {
  IMPORT,
  IMPORT_FILES,
  IMPORT_KINDS,
  type Imported,
  type ImportOptions,
  MAX_IMPORT_MB,
} from '../../protocol/import.ts';
import { receive, receiveForm } from '../calls.ts';

/** A form takes a little more than its files. */
const MAX_FORM_BYTES = (MAX_IMPORT_MB + 1) * MEGABYTE;
const OPTIONS = z.object({ only: z.enum(IMPORT_KINDS).optional(), replace: z.stringbool().optional() });

function filesIn(form: FormData): GivenFile[] {
  const [paths, files] = [form.getAll('path'), form.getAll('file') as File[]];
  if (paths.length > MAX_ENTRIES) throw new TranslatedError(FILE_FAULTS.tooManyEntries);
  return paths.map((path, index) => ({
    path: innerPath(decodeURIComponent(String(path))).normalize(),
    size: files[index].size,
    read: async () => new Uint8Array(await files[index].arrayBuffer()),
  }));
}

export function importRoutes(take: (files: GivenFile[], options: ImportOptions) => Promise<Imported[]>): Routes {
  return {
    ...receiveForm(IMPORT_FILES, MAX_FORM_BYTES, (form) =>
      take(filesIn(form), OPTIONS.parse(Object.fromEntries(form))),
    ),
    ...receive(IMPORT, MAX_IMPORT_MB * MEGABYTE, async (name, bytes): Promise<Imported[]> => {
      const all = await take([{ path: name, size: bytes.length, read: async () => bytes }], { replace: true });
      return all[0].outcome === 'skipped' && all.length === 1 ? [{ name, outcome: 'refused', reason: 'unknown' }] : all;
    }),
    ...receiveForm(ADD_PACK, MAX_FORM_BYTES, async (form) => {
      const all = await take(filesIn(form), { only: 'character', replace: true });
      const added = all.flatMap((each) => (each.outcome === 'character' ? [{ id: each.id, name: each.name }] : []));
      if (added.length > 0) return added;
      throw new Error(all.find((each) => each.outcome === 'failed')?.fault ?? 'It has no manifest of a pack.');
    }),
  };
}
