import { MAX_MANIFEST_BYTES } from '../limits.ts';
import type { Source } from './source.ts';

export async function readManifest({ manifestName, read }: Source): Promise<object> {
  const text = new TextDecoder().decode(await read(manifestName, MAX_MANIFEST_BYTES));
  if (text.includes('\0')) throw new Error(`${manifestName} is UTF-16, or is not text; save it as UTF-8`);
  if (text.includes('\ufffd')) throw new Error(`${manifestName} is not UTF-8; save it as UTF-8`);
  let manifest: unknown;
  try {
    manifest = JSON.parse(text);
  } catch (error) {
    throw new Error(`${manifestName} is not valid JSON (${(error as Error).message.replace(/\s+/g, ' ')})`);
  }
  if (typeof manifest === 'object' && manifest !== null && !Array.isArray(manifest)) return manifest;
  throw new Error(`${manifestName} must hold one JSON object`);
}
