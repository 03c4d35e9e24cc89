import type { Canvas } from '../canvas/canvas.ts';
import { wrap } from '../maths/fixed.ts';
import { div } from '../runtime/integer.ts';
import { SCREEN_WIDTH } from '../spec/screen.ts';
import { veilOval } from './shapes.ts';
import type { Sky } from './sky.ts';

/** A row of wisps that drifts sideways. */
interface FogRow {
  y: number;
  radiusX: number;
  radiusY: number;
  start: number;
  /** Negative to drift left. */
  framesPerPixel: number;
}

export const FOG_BEHIND: readonly FogRow[] = [
  { y: 27, radiusX: 48, radiusY: 4, start: 0, framesPerPixel: 5 },
  { y: 46, radiusX: 60, radiusY: 5, start: 90, framesPerPixel: -6 },
  { y: 66, radiusX: 52, radiusY: 5, start: 20, framesPerPixel: 4 },
  { y: 84, radiusX: 65, radiusY: 4, start: 70, framesPerPixel: -5 },
];

export const FOG_IN_FRONT: readonly FogRow[] = [
  { y: 106, radiusX: 45, radiusY: 4, start: 120, framesPerPixel: -3 },
  { y: 125, radiusX: 55, radiusY: 4, start: 30, framesPerPixel: 3 },
];

export function drawFog(canvas: Canvas, sky: Sky, frame: number, rows: readonly FogRow[]): void {
  const ink = sky.hourInk(0xfff4ff, 0xb8c0dc);
  for (const row of rows) {
    const { y, radiusX, radiusY } = row;
    const spacing = 2 * radiusX + 24;
    const shift = wrap(row.start + div(frame, row.framesPerPixel), spacing);
    for (let x = shift - spacing; x - radiusX < SCREEN_WIDTH; x += spacing) {
      // Two veils, so that a wisp thins towards its edge.
      veilOval(canvas, { x, y, radiusX, radiusY }, ink);
      veilOval(canvas, { x: x + div(radiusX, 6), y, radiusX: div(radiusX * 2, 3), radiusY: div(radiusY, 2) }, ink);
    }
  }
}
