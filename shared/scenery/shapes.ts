// The shapes that the scenery is made of. Everything is clipped to the canvas.
import { type Canvas, plot } from '../canvas/canvas.ts';
import { DEGREE, FRACTION_BITS, ONE, sine } from '../maths/fixed.ts';
import { div, isqrt } from '../runtime/integer.ts';
import { bytesOf, codeOf } from '../runtime/text.ts';
import { SCREEN_HEIGHT } from '../spec/screen.ts';
import { blendedInk, FULL_SHARE } from './colours.ts';

export interface SkySpot {
  x: number;
  y: number;
}

export interface Oval {
  x: number;
  y: number;
  radiusX: number;
  radiusY: number;
}

/** From -reach to reach and back, once in a period. */
export function swell(time: number, period: number, reach: number): number {
  return (sine(div((time % period) * 360 * DEGREE, period)) * reach + div(ONE, 2)) >> FRACTION_BITS;
}

export function paintRun(canvas: Canvas, left: number, y: number, width: number, ink: number): void {
  const from = Math.max(left, 0);
  const to = Math.min(left + width, canvas.width);
  if (y >= 0 && y < canvas.height && from < to) canvas.pixels.fill(ink, y * canvas.width + from, y * canvas.width + to);
}

export function paintColumn(canvas: Canvas, x: number, top: number, height: number, ink: number): void {
  if (x < 0 || x >= canvas.width) return;
  const bottom = Math.min(top + height, canvas.height);
  for (let y = Math.max(top, 0); y < bottom; y++) canvas.pixels[y * canvas.width + x] = ink;
}

/** The mask keeps each channel's low bits from falling into the next. */
function quarterOfInk(ink: number): number {
  return (ink >> 2) & 0x39e7;
}

/** Moves a run a quarter of the way to an ink, so that what is there shows through. */
export function veilRun(canvas: Canvas, left: number, y: number, width: number, ink: number): void {
  if (y < 0 || y >= canvas.height) return;
  const pixels = canvas.pixels;
  const added = quarterOfInk(ink);
  const end = y * canvas.width + Math.min(left + width, canvas.width);
  for (let at = y * canvas.width + Math.max(left, 0); at < end; at++) {
    pixels[at] = pixels[at] - quarterOfInk(pixels[at]) + added;
  }
}

/** Whole rows from `top` to just above `bottom`, in flat bands with a chequered row between them. */
export function paintBands(
  canvas: Canvas,
  top: number,
  bottom: number,
  bands: number,
  first: number,
  last: number,
): void {
  let above = 0;
  for (let band = 0; band < bands; band++) {
    const ink = blendedInk(first, last, div(band * FULL_SHARE, bands - 1));
    const y = top + div((bottom - top) * band, bands);
    const end = Math.min(top + div((bottom - top) * (band + 1), bands), canvas.height);
    if (y >= end) return;
    const start = y * canvas.width;
    canvas.pixels.fill(ink, start, end * canvas.width);
    if (band > 0) for (let at = start; at < start + canvas.width; at += 2) canvas.pixels[at] = above;
    above = ink;
  }
}

/** Half the width of the row that is `dy` from the middle. */
export function ovalReach(oval: Oval, dy: number): number {
  const rows = 2 * oval.radiusY + 1;
  const columns = 2 * oval.radiusX + 1;
  return div(isqrt(columns * columns * (rows * rows - 4 * dy * dy)), 2 * rows);
}

/** Only the rows above `bottom`. */
export function paintOval(canvas: Canvas, oval: Oval, ink: number, bottom = SCREEN_HEIGHT): void {
  const end = Math.min(oval.y + oval.radiusY + 1, bottom);
  for (let y = oval.y - oval.radiusY; y < end; y++) {
    const reach = ovalReach(oval, y - oval.y);
    paintRun(canvas, oval.x - reach, y, 2 * reach + 1, ink);
  }
}

export function paintDisc(canvas: Canvas, x: number, y: number, radius: number, ink: number): void {
  paintOval(canvas, { x, y, radiusX: radius, radiusY: radius }, ink);
}

export function veilOval(canvas: Canvas, oval: Oval, ink: number): void {
  for (let dy = 0; dy <= oval.radiusY; dy++) {
    const reach = ovalReach(oval, dy);
    veilRun(canvas, oval.x - reach, oval.y + dy, 2 * reach + 1, ink);
    if (dy > 0) veilRun(canvas, oval.x - reach, oval.y - dy, 2 * reach + 1, ink);
  }
}

export function paintCross(canvas: Canvas, x: number, y: number, arm: number, ink: number): void {
  paintRun(canvas, x - arm, y, 2 * arm + 1, ink);
  paintColumn(canvas, x, y - arm, 2 * arm + 1, ink);
}

/** A digit in the art picks an ink, and a dot is left clear. */
export function paintArt(
  canvas: Canvas,
  left: number,
  top: number,
  art: readonly string[],
  inks: readonly number[],
): void {
  for (let y = 0; y < art.length; y++) {
    const row = bytesOf(art[y]);
    for (let x = 0; x < row.length; x++) {
      if (row[x] !== codeOf('.')) plot(canvas, left + x, top + y, inks[row[x] - codeOf('0')]);
    }
  }
}
