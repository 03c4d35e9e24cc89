import { jsonFault } from '../../../base/store/json-fault.ts';
import { TranslatedError } from '../../../base/translated-error.ts';
import { FILE_FAULTS } from '../fault-words.ts';
import { MAX_MANIFEST_BYTES } from '../limits.ts';
import type { Source } from './source.ts';

export async function readManifest({ manifestName, read }: Source): Promise<object> {
  const bytes = await read(manifestName, MAX_MANIFEST_BYTES);
  const text = new TextDecoder().decode(bytes);
  if (text.includes('\0')) throw new TranslatedError(FILE_FAULTS.utf16(manifestName));
  if (text.includes('\ufffd')) throw new TranslatedError(FILE_FAULTS.notUtf8(manifestName));
  let manifest: unknown;
  try {
    manifest = JSON.parse(text);
  } catch {
    throw new TranslatedError(FILE_FAULTS.notJson(manifestName, jsonFault(bytes)));
  }
  if (typeof manifest === 'object' && manifest !== null && !Array.isArray(manifest)) return manifest;
  throw new TranslatedError(FILE_FAULTS.notAnObject(manifestName));
}
