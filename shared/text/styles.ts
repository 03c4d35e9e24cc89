// A card's styles travel inside its text, as control bytes that take no width. A request's own controls are spelled out.

/** What a paragraph is. Its byte begins a line, and holds until a line begins with another. */
export const STYLES = [
  'command',
  /** What the model says about its command. */
  'aside',
  'field',
  'file',
  /** This and the next two are Twinpet's own words. */
  'note',
  'rule',
  'divider',
  'removed',
  'added',
  /** Code that stays as it is. */
  'context',
  /** A line of a patch that is about the patch. */
  'header',
  'prose',
  'heading',
  'item',
  'option',
  'optionDetail',
] as const;
export type Style = (typeof STYLES)[number];

/** What a stretch of a paragraph is. Its byte holds until the next one, or the next paragraph. */
export const TINTS = ['none', 'changedWord', 'changedLetter', 'faint', 'quiet', 'strong', 'code'] as const;
export type Tint = (typeof TINTS)[number];

/** These count up in the order of the lists, which flashed devices rely on. */
export const FIRST_STYLE_BYTE = 0x10;
export const FIRST_TINT_BYTE = 0x01;

export function isStyleByte(byte: number): boolean {
  return byte >= FIRST_STYLE_BYTE && byte < FIRST_STYLE_BYTE + STYLES.length;
}

export function isTintByte(byte: number): boolean {
  return byte >= FIRST_TINT_BYTE && byte < FIRST_TINT_BYTE + TINTS.length;
}

/** The tint that is in force at a place. */
export function tintAt(text: Readonly<Uint8Array>, place: number): Tint {
  for (let at = place - 1; at >= 0 && !isStyleByte(text[at]); at--)
    if (isTintByte(text[at])) return TINTS[text[at] - FIRST_TINT_BYTE];
  return 'none';
}
