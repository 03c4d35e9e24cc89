// Text is drawn from its UTF-8 bytes, and places in it are byte offsets. Any bytes at all are safe to read.

export const REPLACEMENT = 0xfffd;

/** Where the next character starts. */
export function afterCharacter(text: Readonly<Uint8Array>, at: number): number {
  let end = at + 1;
  while (end < text.length && end < at + 4 && text[at] >= 0xc0 && (text[end] & 0xc0) === 0x80) end++;
  return end;
}

export function characterAt(text: Readonly<Uint8Array>, at: number): number {
  const first = text[at];
  if (first < 0x80) return first;
  const tail = first >= 0xf0 ? 3 : first >= 0xe0 ? 2 : 1;
  if (afterCharacter(text, at) !== at + 1 + tail) return REPLACEMENT;
  let code = first & (0x3f >> tail);
  for (let index = 1; index <= tail; index++) code = (code << 6) | (text[at + index] & 0x3f);
  // An overlong form must not pass for the character that it spells.
  return code < (tail === 1 ? 0x80 : 2 << (5 * tail)) ? REPLACEMENT : code;
}
