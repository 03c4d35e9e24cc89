import type { Canvas } from '../../../shared/canvas/canvas.ts';
import { drawLabel, labelWidth } from '../../../shared/text/draw-text.ts';
import { glyphFor, MISSING_GLYPH } from '../../../shared/text/font.ts';
import { newCanvas } from '../../base/picture/rgba.ts';
import { FONT } from '../../generated/font.ts';

/** The rows of a text that have any ink, with `#` for it. */
export function lettering(text: string | Uint8Array, maxWidth = 1000): string[] {
  const bytes = Buffer.from(text);
  const canvas = newCanvas(labelWidth(FONT, bytes, maxWidth), 16);
  drawLabel(canvas, FONT, bytes, { left: 0, top: 2, width: maxWidth, colour: 1 });
  const signs = Array.from(canvas.pixels, (pixel) => (pixel ? '#' : '.')).join('');
  const rows = signs.match(new RegExp(`.{${canvas.width}}`, 'g')) ?? [];
  return rows.slice(
    rows.findIndex((row) => row.includes('#')),
    rows.findLastIndex((row) => row.includes('#')) + 1,
  );
}

/** Whether a text stands anywhere on a canvas: one colour where it has ink, and none of that colour in between. */
export function showsText(canvas: Canvas, text: string): boolean {
  return paperBehind(canvas, text) !== undefined;
}

/** The colour between the strokes of a text, where it first stands on a canvas. */
export function paperBehind({ pixels, width, height }: Canvas, text: string): number | undefined {
  const rows = lettering(text);
  const [ink, gaps]: number[][] = [[], []];
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) (row[x] === '#' ? ink : gaps).push(y * width + x);
  }
  const [first = 0, last = 0, gap] = [ink[0], ink.at(-1), gaps[0]];
  const end = (height - rows.length + 1) * width;
  const standsAt = (at: number, colour: number): boolean =>
    ink.every((offset) => pixels[at + offset] === colour) && gaps.every((offset) => pixels[at + offset] !== colour);
  for (let at = 0; at < end; at++) {
    const colour = pixels[at + first];
    // Most places are flat, and are passed over at once.
    if (gap !== undefined && pixels[at + gap] === colour) continue;
    if (pixels[at + last] === colour && standsAt(at, colour)) return pixels[at + (gap ?? 0)];
  }
  return undefined;
}

/** The lines that are too wide, or have a sign that the font lacks. */
export function misfitsAmong(lines: string[], maxWidth: number): string[] {
  const isMissing = (sign: string): boolean => glyphFor(FONT, sign.charCodeAt(0)) === MISSING_GLYPH;
  return lines.filter((line) => labelWidth(FONT, Buffer.from(line), 1000) > maxWidth || [...line].some(isMissing));
}
