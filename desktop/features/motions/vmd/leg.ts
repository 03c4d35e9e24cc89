// The two-bone solver.
import { clamp } from '../../../../shared/maths/fixed.ts';
import { about, arc, chain, inner, type Point, plus, type Turn, turned, X_AXIS } from './space.ts';

export interface LegLengths {
  thigh: number;
  shin: number;
}

/** With no turn at all, it hangs straight down. */
export interface Leg {
  thigh: Turn;
  knee: Turn;
}

/** From the hip. */
export function footOf(lengths: LegLengths, leg: Leg): Point {
  return turned(plus([0, -lengths.thigh, 0], turned([0, -lengths.shin, 0], leg.knee)), leg.thigh);
}

/**
 * Brings the foot as near as it can come to `reach`, which is measured from the hip. The knee is a hinge that only
 * bends forwards, and the thigh strays from `thigh` no more than it must, so that decides where the knee points.
 */
export function bendLeg(lengths: LegLengths, thigh: Turn, reach: Point): Leg {
  const cos = (inner(reach, reach) - lengths.thigh ** 2 - lengths.shin ** 2) / (2 * lengths.thigh * lengths.shin);
  const knee = about(X_AXIS, Math.acos(clamp(cos, -1, 1)));
  return { thigh: chain(arc(footOf(lengths, { thigh, knee }), reach), thigh), knee };
}
