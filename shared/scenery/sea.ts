import type { Canvas } from '../canvas/canvas.ts';
import { scramble } from '../pet/random.ts';
import { div } from '../runtime/integer.ts';
import { SCREEN_WIDTH } from '../spec/screen.ts';
import { blendedInk } from './colours.ts';
import { orbIn } from './heavens.ts';
import { paintArt, paintBands, paintRun, swell } from './shapes.ts';
import { HORIZON_ROW, type Sky } from './sky.ts';

/** The first row that the sea may leave dry. */
export const SHORE_ROW = 91;
const SEA_ROWS = SHORE_ROW - HORIZON_ROW;
/** Where the sea meets the surf. */
export const SHALLOWS_COLOUR = 0x78dcd4;
const GLINT_FRAMES = 32;

const GULL_GLIDING: readonly string[] = ['.00...00.', '0..0.0..0', '....0....'];
const GULL_FLAPPING: readonly string[] = ['00.....00', '..00.00..', '....0....'];

function drawSeaGlints(canvas: Canvas, sky: Sky, frame: number): void {
  const ink = blendedInk(sky.water(SHALLOWS_COLOUR), sky.tint, 110);
  for (let glint = 0; glint < 24; glint++) {
    const time = frame + glint * 13;
    const age = time % GLINT_FRAMES;
    const luck = scramble(div(time, GLINT_FRAMES) * 24 + glint);
    const depth = 2 + (luck % (SEA_ROWS - 4));
    const width = div(Math.min(age, GLINT_FRAMES - age) * (depth + 8), 40);
    paintRun(canvas, glint * 10 + ((luck >> 8) % 10) + div(age, 8) - div(width, 2), HORIZON_ROW + depth, width, ink);
  }
}

function drawOrbReflection(canvas: Canvas, sky: Sky, frame: number): void {
  const orb = orbIn(sky);
  const ink = blendedInk(0xfff4c0, sky.horizon, div(sky.darkness, 3));
  for (let depth = 1; depth < SEA_ROWS - 1; depth += 3) {
    const luck = scramble(div(frame + depth, 6) * 32 + depth);
    const reach = div(orb.y, 14) + (luck % 3) - div(depth, 7);
    paintRun(canvas, orb.x - reach + ((luck >> 4) % 5) - 2, HORIZON_ROW + depth, 2 * reach + 1, ink);
  }
}

export function drawSea(canvas: Canvas, sky: Sky, frame: number): void {
  paintBands(canvas, HORIZON_ROW, SHORE_ROW, 4, sky.water(0x1898d0), sky.water(SHALLOWS_COLOUR));
  drawSeaGlints(canvas, sky, frame);
  if (sky.isFair) drawOrbReflection(canvas, sky, frame);
}

export function drawGulls(canvas: Canvas, sky: Sky, frame: number): void {
  const inks = [sky.nearInk(0xffffff)];
  for (let gull = 0; gull < 2; gull++) {
    const x = ((div(frame, 2) + 190 - gull * 14) % (SCREEN_WIDTH + 80)) - 20;
    const y = 22 + gull * 6 + swell(frame + gull * 20, 70, 2);
    paintArt(canvas, x, y, (div(frame, 5) + gull) % 2 === 0 ? GULL_GLIDING : GULL_FLAPPING, inks);
  }
}
