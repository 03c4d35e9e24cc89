import type { Canvas } from '../canvas/canvas.ts';
import { scramble } from '../pet/random.ts';
import { div } from '../runtime/integer.ts';
import { asInk, blended, blendedInk, FULL_SHARE } from './colours.ts';
import { paintOval, paintRun } from './shapes.ts';
import { HORIZON_ROW, type Sky } from './sky.ts';

const STRIKE_EVERY_FRAMES = 48;
const STRIKE_FRAMES = 36;
const BOLT_TOP_ROW = 29;

/** Three strokes that slant down to the left, each stepping back to the right of the last. */
function drawBoltStrokes(canvas: Canvas, startX: number, luck: number, spread: number, ink: number): void {
  let x = startX;
  let y = BOLT_TOP_ROW;
  for (let stroke = 0; stroke < 3; stroke++) {
    const isLast = stroke === 2;
    const rows = isLast ? HORIZON_ROW + 2 - y : 11 + ((luck >> (4 * stroke)) % 5);
    for (let row = 0; row < rows; row++) {
      const width = isLast ? 4 - div(4 * row, rows) : 5 - stroke;
      const step = !isLast && row >= rows - 2 ? 6 : 0;
      paintRun(canvas, x - div(row, 2) - spread, y + row, width + step + 2 * spread, ink);
    }
    x += 6 - div(rows, 2);
    y += rows;
  }
}

function drawThundercloud(canvas: Canvas, x: number, y: number, ink: number): void {
  paintOval(canvas, { x: x - 9, y, radiusX: 9, radiusY: 4 }, ink);
  paintOval(canvas, { x: x + 14, y, radiusX: 9, radiusY: 4 }, ink);
  paintOval(canvas, { x: x + 2, y: y - 1, radiusX: 10, radiusY: 7 }, ink);
}

function drawStrike(canvas: Canvas, sky: Sky, time: number, leastX: number): void {
  const age = time % STRIKE_EVERY_FRAMES;
  if (age >= STRIKE_FRAMES) return;
  const luck = scramble(div(time, STRIKE_EVERY_FRAMES) + leastX);
  const x = leastX + ((luck >> 16) % 16);
  const heat = Math.min(FULL_SHARE, (STRIKE_FRAMES - age) * 40);
  const cloud = blended(sky.zenith, 0xb0a0d0, div(heat * 5, 8));
  drawBoltStrokes(canvas, x, luck, 1, blendedInk(sky.horizon, 0xf0a830, div(heat * 3, 4)));
  drawBoltStrokes(canvas, x, luck, 0, asInk(age < 3 ? 0xffffff : blended(sky.horizon, 0xfff078, heat)));
  drawThundercloud(canvas, x, BOLT_TOP_ROW - 2, blendedInk(cloud, 0xfff0b0, div(heat, 2)));
  drawThundercloud(canvas, x, BOLT_TOP_ROW - 4, asInk(cloud));
}

/** The two sides take turns and overlap, so there is always a bolt, and nothing flashes fast. */
export function drawLightning(canvas: Canvas, sky: Sky, frame: number): void {
  drawStrike(canvas, sky, frame, 30);
  drawStrike(canvas, sky, frame + div(STRIKE_EVERY_FRAMES, 2), 170);
}
