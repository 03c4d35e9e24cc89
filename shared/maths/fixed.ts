// Fixed point. Fractions count in 4096ths, lengths in 256ths of a pixel, and angles in 16ths of a degree.
import { div, mulShift } from '../runtime/integer.ts';

export const FRACTION_BITS = 12;
export const ONE = 1 << FRACTION_BITS;
export const PIXEL_BITS = 8;
export const PIXEL = 1 << PIXEL_BITS;
export const DEGREE = 16;

const QUARTER_TURN = 90 * DEGREE;

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The remainder that is never negative. */
export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

export function times(value: number, fraction: number): number {
  return mulShift(value, fraction, FRACTION_BITS);
}

export function mix(from: number, to: number, fraction: number): number {
  return from + times(to - from, fraction);
}

/** Bends a fraction so that it starts and ends gently. */
export function ease(fraction: number): number {
  return times(times(fraction, fraction), 3 * ONE - 2 * fraction);
}

export function nearestPixel(length: number): number {
  return (length + (PIXEL >> 1)) >> PIXEL_BITS;
}

/** A fraction, within one step of the true value: an odd polynomial over a quarter turn, in 32768ths. */
export function sine(angle: number): number {
  const turned = wrap(angle, 4 * QUARTER_TURN);
  const half = turned % (2 * QUARTER_TURN);
  const t = div(Math.min(half, 2 * QUARTER_TURN - half) << 15, QUARTER_TURN);
  const t2 = mulShift(t, t, 15);
  const series = 51_472 - mulShift(t2, 21_165 - mulShift(t2, 2603 - mulShift(t2, 142, 15), 15), 15);
  const height = (mulShift(t, series, 15) + 4) >> 3;
  return turned === half ? height : -height;
}

export function cosine(angle: number): number {
  return sine(angle + QUARTER_TURN);
}
