import { MAX_CHARACTER_ID_BYTES, MAX_NAME_BYTES } from '../../shared/spec/characters.ts';
import { oneLine } from './printable.ts';

export function isId(text: string): boolean {
  return /^[a-z0-9][a-z0-9_-]*$/.test(text) && text.length <= MAX_CHARACTER_ID_BYTES;
}

/** One line that fits the device, cut between whole signs. */
export function nameFrom(text: string): string {
  const line = oneLine(text);
  if (Buffer.byteLength(line) <= MAX_NAME_BYTES) return line;
  let name = '';
  for (const { segment } of new Intl.Segmenter().segment(line)) {
    if (Buffer.byteLength(name + segment) > MAX_NAME_BYTES) break;
    name += segment;
  }
  return name.trimEnd();
}
