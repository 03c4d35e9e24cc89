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

/** In NFC. It may be empty. */
export function oneLine(text: string): string {
  return text.replace(UNPRINTABLE, ' ').replace(/\s+/g, ' ').trim().normalize();
}
