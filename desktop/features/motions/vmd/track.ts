// Keys in time, and the curves between them.
import { HANDLE_MAX } from './format.ts';

/** The inner points of a cubic Bézier curve from (0, 0) to (127, 127): x1, y1, x2 and y2. */
export type Curve = readonly [number, number, number, number];

export const STRAIGHT: Curve = [20, 20, 107, 107];

export interface Key {
  frame: number;
}

/** The keys on either side of a moment. The second holds the curves that lead to it. */
export interface Span<K> {
  from: K;
  to: K;
  part: number;
}

const HALVINGS = 20;

function bezier(first: number, second: number, t: number): number {
  return (3 * (1 - t) * t * ((1 - t) * first + t * second)) / HANDLE_MAX + t * t * t;
}

/** How much of a change is done when this part of its time has passed. */
export function along([x1, y1, x2, y2]: Curve, part: number): number {
  if (part === 0 || (x1 === y1 && x2 === y2)) return part;
  let t = 0.5;
  for (let halving = 0, step = 0.25; halving < HALVINGS; halving++, step /= 2)
    t += bezier(x1, x2, t) < part ? step : -step;
  return bezier(y1, y2, t);
}

/** A file lists keys in any order. Of several on one frame, the last counts. */
export function inOrder<K extends Key>(keys: readonly K[]): K[] {
  return keys.toSorted((a, b) => a.frame - b.frame).filter((key, index, all) => key.frame !== all[index + 1]?.frame);
}

/** Before the first key and after the last, that key holds. */
export function spanAt<K extends Key>(keys: readonly K[], frame: number): Span<K> {
  let index = 0;
  for (let past = keys.length; past - index > 1; ) {
    const middle = (index + past) >> 1;
    if (keys[middle].frame <= frame) index = middle;
    else past = middle;
  }
  const from = keys[index];
  const to = keys[index + 1] ?? from;
  return { from, to, part: to === from ? 0 : Math.max(frame - from.frame, 0) / (to.frame - from.frame) };
}
