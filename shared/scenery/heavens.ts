// The stars, and the orb: the sun or the moon, whichever is up.
import { type Canvas, plot } from '../canvas/canvas.ts';
import { clamp, DEGREE, mix, ONE, sine, times, wrap } from '../maths/fixed.ts';
import { scramble } from '../pet/random.ts';
import { div, isqrt } from '../runtime/integer.ts';
import { asInk, blended, blendedInk, FULL_SHARE } from './colours.ts';
import { type Oval, ovalReach, paintCross, paintDisc, paintRun, type SkySpot } from './shapes.ts';
import { HORIZON_ROW, type Sky, SUNRISE_MINUTE, SUNSET_MINUTE } from './sky.ts';

const ORB_RADIUS = 9;
const ORB_HIGHEST_ROW = 32;
const SUN_MINUTES = SUNSET_MINUTE - SUNRISE_MINUTE;
const MOON_MINUTES = 24 * 60 - SUN_MINUTES;

export function drawStars(canvas: Canvas, sky: Sky, frame: number): void {
  const strength = 2 * sky.darkness - FULL_SHARE;
  if (strength <= 0) return;
  for (let star = 0; star < 48; star++) {
    const luck = scramble(star + 700);
    const x = star * 5 + (luck % 5);
    const y = 4 + ((luck >> 4) % (HORIZON_ROW - 14));
    const behind = blended(sky.zenith, sky.horizon, div(y * FULL_SHARE, HORIZON_ROW));
    const faint = blendedInk(behind, 0xd8e0ff, div(strength, 2));
    const isTwinkling = (div(frame, 5) + (luck >> 12)) % 6 === 0;
    if (star % 5 === 2 && !isTwinkling) paintCross(canvas, x, y, 1, faint);
    plot(canvas, x, y, isTwinkling || star % 3 === 0 ? faint : blendedInk(behind, 0xfff8d8, strength));
  }
}

/** The arc keeps to the left of the pet's usual place, which would otherwise hide it at noon. */
export function orbIn(sky: Sky): SkySpot {
  const minutesUp = wrap(sky.minute - (sky.isSunUp ? SUNRISE_MINUTE : SUNSET_MINUTE), 24 * 60);
  const travelled = div(minutesUp * ONE, sky.isSunUp ? SUN_MINUTES : MOON_MINUTES);
  // Steeper than a sine at its ends, so that it is clear of the sea for most of the time.
  const height = isqrt(sine(times(180 * DEGREE, travelled)) * ONE);
  return { x: mix(16, 54, travelled), y: mix(HORIZON_ROW + 1, ORB_HIGHEST_ROW, height) };
}

/** Straight and slanting rays take turns to be the longer. */
function drawSunRays(canvas: Canvas, sun: SkySpot, frame: number, ink: number): void {
  const beat = div(frame, 9) % 2;
  for (const side of [-1, 1]) {
    for (let step = ORB_RADIUS + 3; step < ORB_RADIUS + 8 - beat; step++) {
      plot(canvas, sun.x + side * step, sun.y, ink);
      plot(canvas, sun.x, sun.y + side * step, ink);
    }
    for (let step = ORB_RADIUS; step < ORB_RADIUS + 3 + beat; step++) {
      plot(canvas, sun.x + side * step, sun.y - step, ink);
      plot(canvas, sun.x + side * step, sun.y + step, ink);
    }
  }
}

export function drawSun(canvas: Canvas, sun: SkySpot, frame: number): void {
  const lowness = clamp((sun.y - 48) * 10, 0, FULL_SHARE);
  if (sun.y + ORB_RADIUS <= HORIZON_ROW) drawSunRays(canvas, sun, frame, blendedInk(0xffe870, 0xffd890, lowness));
  paintDisc(canvas, sun.x, sun.y, ORB_RADIUS, blendedInk(0xffd040, 0xff8848, lowness));
  paintDisc(canvas, sun.x, sun.y, ORB_RADIUS - 2, blendedInk(0xfff080, 0xffc060, lowness));
  paintDisc(canvas, sun.x - 3, sun.y - 3, 2, blendedInk(0xfffcd0, 0xffe098, lowness));
}

export function drawMoon(canvas: Canvas, moon: SkySpot): void {
  const disc: Oval = { x: moon.x, y: moon.y, radiusX: ORB_RADIUS, radiusY: ORB_RADIUS };
  const bite: Oval = { x: moon.x + 5, y: moon.y - 3, radiusX: ORB_RADIUS - 2, radiusY: ORB_RADIUS - 2 };
  for (let y = disc.y - ORB_RADIUS; y <= disc.y + ORB_RADIUS; y++) {
    const reach = ovalReach(disc, y - disc.y);
    const left = disc.x - reach;
    let right = disc.x + reach + 1;
    if (Math.abs(y - bite.y) <= bite.radiusY) right = Math.min(right, bite.x - ovalReach(bite, y - bite.y));
    paintRun(canvas, left, y, right - left, asInk(0xfff4c0));
    if (right > left) plot(canvas, left, y, asInk(0xe0d098));
  }
}
