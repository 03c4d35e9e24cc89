// Points and rotations in floating point, in the rigs' space: x points right, y up and z at the viewer.
import { degrees, radians } from '../../../../shared/characters/common/posing.ts';
import type { Triple } from '../../../../shared/characters/design.ts';
import { clamp } from '../../../../shared/maths/fixed.ts';

export type Point = Triple;
/** A unit quaternion: x, y, z and w. */
export type Turn = readonly [number, number, number, number];

export const ORIGIN: Point = [0, 0, 0];
export const NO_TURN: Turn = [0, 0, 0, 1];
export const X_AXIS: Point = [1, 0, 0];
export const Y_AXIS: Point = [0, 1, 0];
export const Z_AXIS: Point = [0, 0, 1];

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const scale = (a: Point, by: number): Point => [a[0] * by, a[1] * by, a[2] * by];
export const inner = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const lengthOf = (a: Point): number => Math.sqrt(inner(a, a));
export const between = (from: number, to: number, part: number): number => from + (to - from) * part;

export function cross(a: Point, b: Point): Point {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** Some tools write four zeros for no turn. */
function unit(x: number, y: number, z: number, w: number): Turn {
  const length = Math.sqrt(x * x + y * y + z * z + w * w);
  return length === 0 ? NO_TURN : [x / length, y / length, z / length, w / length];
}

/** MikuMikuDance's z points away from the viewer. Each of these two converts either way. */
export const flipPoint = ([x, y, z]: readonly number[]): Point => [x, y, -z];
export const flipTurn = ([x, y, z, w]: readonly number[]): Turn => unit(-x, -y, z, w);

/** In radians. */
export function about([x, y, z]: Point, angle: number): Turn {
  const sin = Math.sin(angle / 2);
  return [x * sin, y * sin, z * sin, Math.cos(angle / 2)];
}

export const undo = (turn: Turn): Turn => [-turn[0], -turn[1], -turn[2], turn[3]];

/** A parent's turn and then its child's. */
export function chain(a: Turn, b: Turn): Turn {
  return [
    a[3] * b[0] + a[0] * b[3] + a[1] * b[2] - a[2] * b[1],
    a[3] * b[1] - a[0] * b[2] + a[1] * b[3] + a[2] * b[0],
    a[3] * b[2] + a[0] * b[1] - a[1] * b[0] + a[2] * b[3],
    a[3] * b[3] - a[0] * b[0] - a[1] * b[1] - a[2] * b[2],
  ];
}

export function turned(point: Point, turn: Turn): Point {
  const x = 2 * (turn[1] * point[2] - turn[2] * point[1]);
  const y = 2 * (turn[2] * point[0] - turn[0] * point[2]);
  const z = 2 * (turn[0] * point[1] - turn[1] * point[0]);
  return [
    point[0] + turn[3] * x + turn[1] * z - turn[2] * y,
    point[1] + turn[3] * y + turn[2] * x - turn[0] * z,
    point[2] + turn[3] * z + turn[0] * y - turn[1] * x,
  ];
}

/** The least turn that takes one direction to another. */
export function arc(from: Point, to: Point): Turn {
  return unit(...cross(from, to), lengthOf(from) * lengthOf(to) + inner(from, to));
}

/** Part of the way from one turn to another, at an even pace and the short way round. */
export function slerp(a: Turn, b: Turn, part: number): Turn {
  const cos = a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
  const angle = Math.acos(Math.min(Math.abs(cos), 1));
  if (angle < 1e-6) return a;
  const ofA = Math.sin((1 - part) * angle);
  const ofB = Math.sin(part * angle) * (cos < 0 ? -1 : 1);
  return unit(a[0] * ofA + b[0] * ofB, a[1] * ofA + b[1] * ofB, a[2] * ofA + b[2] * ofB, a[3] * ofA + b[3] * ofB);
}

/** How far it turns, in radians. */
export const sizeOf = (turn: Turn): number => 2 * Math.acos(Math.min(Math.abs(turn[3]), 1));

/** From degrees about x, y and z, which a rig applies z first, then x, then y. */
export function turnBy([x, y, z]: Triple): Turn {
  return chain(chain(about(Y_AXIS, radians(y)), about(X_AXIS, radians(x))), about(Z_AXIS, radians(z)));
}

const slope = (rise: number, run: number): number => degrees(Math.atan2(rise, run));

/** The reverse of `turnBy`. */
export function anglesOf([x, y, z, w]: Turn): Triple {
  const sinX = clamp(2 * (w * x - y * z), -1, 1);
  const aboutX = degrees(Math.asin(sinX));
  // Straight up or down, y and z turn about the same line.
  if (Math.abs(sinX) > 1 - 1e-9) return [aboutX, slope(2 * (w * y - x * z), 1 - 2 * (y * y + z * z)), 0];
  return [
    aboutX,
    slope(2 * (x * z + w * y), 1 - 2 * (x * x + y * y)),
    slope(2 * (x * y + w * z), 1 - 2 * (x * x + z * z)),
  ];
}
