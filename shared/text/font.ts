// The font is a sorted table of glyphs that the generator bakes for both platforms. Its first glyph is the box.
import { type Canvas, plot } from '../canvas/canvas.ts';
import { div } from '../runtime/integer.ts';
import { codeOf } from '../runtime/text.ts';

export const GLYPH_COLUMNS = 12;
/** Accents on capitals reach above the line. */
export const GLYPH_ROWS = 16;
export const ROWS_ABOVE_LINE = 2;
/** From the top of a glyph. */
export const BASELINE_ROW = 13;
export const LINE_HEIGHT = 14;

/** The character (16 bits, little-endian), its width (8), then 16 bits for each column, with the top row lowest. */
export const GLYPH_BYTES = 3 + 2 * GLYPH_COLUMNS;
export const MISSING_GLYPH = 0;
/** All of these follow the box, so they need no search. */
const FIRST_ASCII = codeOf(' ');
const LAST_ASCII = codeOf('~');

export interface Font {
  glyphs: Readonly<Uint8Array>;
}

function characterOf(font: Font, glyph: number): number {
  return font.glyphs[glyph] | (font.glyphs[glyph + 1] << 8);
}

/** The offset of a character's glyph, or of the box. */
export function glyphFor(font: Font, code: number): number {
  if (code >= FIRST_ASCII && code <= LAST_ASCII) return (code - FIRST_ASCII + 1) * GLYPH_BYTES;
  let low = 0;
  let high = div(font.glyphs.length, GLYPH_BYTES) - 1;
  while (low <= high) {
    const middle = (low + high) >> 1;
    const at = middle * GLYPH_BYTES;
    const found = characterOf(font, at);
    if (found === code) return at;
    if (found < code) low = middle + 1;
    else high = middle - 1;
  }
  return MISSING_GLYPH;
}

/** As `glyphFor`. An alphabet's glyphs lie side by side, so another letter of the same word saves the search. */
export function glyphNear(font: Font, code: number, near: number): number {
  const guess = near + (code - characterOf(font, near)) * GLYPH_BYTES;
  return guess > 0 && guess < font.glyphs.length && characterOf(font, guess) === code ? guess : glyphFor(font, code);
}

export function glyphWidth(font: Font, glyph: number): number {
  return font.glyphs[glyph + 2];
}

/** `top` is the top of the line. */
export function drawGlyph(canvas: Canvas, font: Font, glyph: number, left: number, top: number, colour: number): void {
  for (let column = 0; column < GLYPH_COLUMNS; column++) {
    const at = glyph + 3 + 2 * column;
    let bits = font.glyphs[at] | (font.glyphs[at + 1] << 8);
    for (let y = top - ROWS_ABOVE_LINE; bits !== 0; y++) {
      if ((bits & 1) !== 0) plot(canvas, left + column, y, colour);
      bits >>= 1;
    }
  }
}
