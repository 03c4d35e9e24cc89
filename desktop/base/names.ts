import { MAX_CHARACTER_ID_BYTES, MAX_NAME_BYTES } from '../../shared/spec/characters.ts';

/** Control characters, line separators, and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** One UTF-16 unit, as JavaScript writes it in a string. */
export function escapeOf(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Makes text from a pack safe for a terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, escapeOf);
}

export function isId(text: string): boolean {
  return /^[a-z0-9][a-z0-9_-]*$/.test(text) && text.length <= MAX_CHARACTER_ID_BYTES;
}

/** In NFC. It may be empty. */
export function oneLine(text: string): string {
  return text.replace(UNPRINTABLE, ' ').replace(/\s+/g, ' ').trim().normalize();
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
