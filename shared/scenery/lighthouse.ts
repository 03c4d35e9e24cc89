import type { Canvas } from '../canvas/canvas.ts';
import { div } from '../runtime/integer.ts';
import { asInk, FULL_SHARE } from './colours.ts';
import { paintArt, paintOval, type SkySpot, swell, veilRun } from './shapes.ts';
import { HORIZON_ROW, type Sky } from './sky.ts';

const LIGHTHOUSE_ART: readonly string[] = [
  '....2....',
  '...223...',
  '..22233..',
  '...445...',
  '...445...',
  '.5555555.',
  '...001...',
  '...001...',
  '..22233..',
  '..22233..',
  '..22233..',
  '..00011..',
  '..00511..',
  '..00011..',
  '.2222333.',
  '.2222333.',
  '.2222333.',
  '.0000111.',
  '.0005111.',
  '.0005111.',
];
const LIGHTHOUSE_LAMP: SkySpot = { x: 196, y: HORIZON_ROW - 21 };

/** The beam turns, so from the beach it grows on one side, shrinks, and grows on the other. */
function drawLighthouseBeam(canvas: Canvas, frame: number): void {
  const length = swell(frame + 70, 96, 34);
  const ink = asInk(0xffe880);
  for (let dy = -3; dy <= 4; dy++) {
    const start = 2 + 7 * Math.max(-dy, dy - 1);
    const left = LIGHTHOUSE_LAMP.x + (length < 0 ? length + 1 : start);
    const width = Math.abs(length) - start;
    veilRun(canvas, left, LIGHTHOUSE_LAMP.y + dy, width, ink);
    if (start === 2) veilRun(canvas, left, LIGHTHOUSE_LAMP.y + dy, width, ink);
  }
}

function drawIsland(canvas: Canvas, sky: Sky, x: number, y: number): void {
  const isSnowy = sky.weather === 'snow';
  paintOval(canvas, { x: x + 17, y, radiusX: 13, radiusY: 4 }, sky.farInk(isSnowy ? 0xd8e0f0 : 0x489070), y + 1);
  paintOval(canvas, { x, y: y + 1, radiusX: 16, radiusY: 6 }, sky.farInk(0x787880), y + 2);
  paintOval(canvas, { x, y, radiusX: 14, radiusY: 6 }, sky.farInk(isSnowy ? 0xffffff : 0x60b070), y - 1);
}

export function drawLighthouse(canvas: Canvas, sky: Sky, frame: number): void {
  const isLit = sky.darkness > div(FULL_SHARE, 2) || sky.weather === 'fog';
  const inks = [
    sky.farInk(0xffffff),
    sky.farInk(0xc8d0e0),
    sky.farInk(0xe86860),
    sky.farInk(0xb84850),
    isLit ? asInk(0xfff090) : sky.farInk(0xf8e8a0),
    sky.farInk(0x485068),
  ];
  drawIsland(canvas, sky, LIGHTHOUSE_LAMP.x, HORIZON_ROW);
  paintArt(canvas, LIGHTHOUSE_LAMP.x - 4, LIGHTHOUSE_LAMP.y - 3, LIGHTHOUSE_ART, inks);
  if (isLit) drawLighthouseBeam(canvas, frame);
}
