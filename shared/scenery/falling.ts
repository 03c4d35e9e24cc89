// Drizzle, rain and snow.
import { type Canvas, fillBox, plot } from '../canvas/canvas.ts';
import { scramble } from '../pet/random.ts';
import { div } from '../runtime/integer.ts';
import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../spec/screen.ts';
import { paintColumn, paintCross, paintRun, type SkySpot, swell } from './shapes.ts';
import type { Sky } from './sky.ts';

const FALL_TOP_ROW = 14;
const FALL_ROWS = SCREEN_HEIGHT + 10 - FALL_TOP_ROW;
/** This share of the fall, 0.618, keeps neighbours furthest apart. */
const GOLDEN_STEP = div(FALL_ROWS * 618, 1000);

const DRIZZLE_DROPS = 100;
/** Rain falls this many rows for each column that it is blown aside. */
const RAIN_SLANT = 3;
/** Of each of the three sizes. */
const SNOWFLAKES = 26;

/** Each of `count` drops has a lane of its own, so none bunch, and takes a new place in it on each fall. */
function dropAt(drop: number, count: number, fallen: number, width: number): SkySpot {
  const distance = fallen + drop * GOLDEN_STEP + (scramble(drop) % 16);
  const luck = scramble(div(distance, FALL_ROWS) * count + drop);
  return { x: div(drop * width, count) + (luck % 9) - 4, y: FALL_TOP_ROW + (distance % FALL_ROWS) };
}

export function drawDrizzle(canvas: Canvas, sky: Sky, frame: number): void {
  const glint = sky.hourInk(0xc8e8ff, 0x98b8e8);
  const water = sky.hourInk(0x5890c8, 0x7098d0);
  for (let drop = 0; drop < DRIZZLE_DROPS; drop++) {
    const at = dropAt(drop, DRIZZLE_DROPS, frame * 4, SCREEN_WIDTH);
    paintColumn(canvas, at.x, at.y - 2, 2, glint);
    paintColumn(canvas, at.x, at.y, 2, water);
  }
}

export function drawRain(canvas: Canvas, sky: Sky, frame: number, drops: number): void {
  const head = sky.hourInk(0xe0f0ff, 0xb0c8f0);
  const tail = sky.hourInk(0xa8c8f0, 0x7c98d0);
  for (let drop = 0; drop < drops; drop++) {
    const at = dropAt(drop, drops, frame * 10, SCREEN_WIDTH + div(SCREEN_HEIGHT, RAIN_SLANT));
    const x = at.x - div(at.y, RAIN_SLANT);
    const columns = drop % 3 === 0 ? 3 : 4;
    for (let column = 0; column < columns; column++) {
      paintColumn(canvas, x + column, at.y + 1 - (column + 1) * RAIN_SLANT, RAIN_SLANT, column < 2 ? head : tail);
    }
  }
  for (let splash = 0; splash < 12; splash++) {
    const time = frame + splash;
    const luck = scramble(div(time, 3) * 12 + splash);
    const x = splash * 20 + (luck % 20);
    const y = 103 + ((luck >> 8) % 30);
    const reach = 1 + (time % 3);
    plot(canvas, x - reach, y - reach, head);
    plot(canvas, x + reach, y - reach, head);
    paintRun(canvas, x - 1, y, 3, head);
  }
}

export function drawSnowfall(canvas: Canvas, sky: Sky, frame: number): void {
  const ink = sky.hourInk(0xffffff, 0xe0e8ff);
  for (let flake = 0; flake < 3 * SNOWFLAKES; flake++) {
    const size = flake % 3;
    const at = dropAt(div(flake, 3), SNOWFLAKES, div(frame * (2 + size), 3) + size * 1000, SCREEN_WIDTH);
    const x = at.x + size * 4 + swell(frame + flake * 7, 44, 3);
    if (size === 0) fillBox(canvas, x, at.y, 2, 2, ink);
    else paintCross(canvas, x, at.y, flake % 6 === 2 ? 2 : 1, ink);
  }
}
