// Words for placing props.
import type { Bone } from '../../rig/pose.ts';
import type { Pair, PropDesign, StampDesign, Triple } from '../design.ts';

/** A prop that stays at one place on its bone, from one frame to another. */
export function held(stamp: StampDesign, bone: Bone, [x, y]: Pair, [first, last]: Pair): PropDesign {
  return {
    stamp,
    bone,
    path: [
      [first, x, y],
      [last, x, y],
    ],
  };
}

/** A prop that goes through waypoints, each a frame, x and y. */
export function moving(stamp: StampDesign, bone: Bone, ...path: Triple[]): PropDesign {
  return { stamp, bone, path };
}

export function behind(prop: PropDesign): PropDesign {
  return { ...prop, behind: true };
}

interface Drift {
  from: Pair;
  to: Pair;
  /** The frame on which it sets out, and how many it shows for. */
  start: number;
  lasts: number;
}

/** A prop that drifts in a line. If the loop ends first it goes on from frame 0, so it is there from the outset. */
export function drifting(
  stamp: StampDesign,
  bone: Bone,
  frames: number,
  { from, to, start, lasts }: Drift,
): PropDesign[] {
  const end = start + lasts - 1;
  const waypoint = (frame: number): Triple => {
    const part = (frame - start) / (lasts - 1);
    return [frame % frames, from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part];
  };
  const leg = (first: number, last: number): PropDesign => moving(stamp, bone, waypoint(first), waypoint(last));
  return end < frames ? [leg(start, end)] : [leg(start, frames - 1), leg(frames, end)];
}

/** A waypoint for each frame of a loop, going through these places again and again. */
export function cycling(frames: number, ...places: Pair[]): Triple[] {
  return Array.from({ length: frames }, (_, frame) => [frame, ...places[frame % places.length]]);
}
