// A baked file motion as one block of bytes, which the device reads in place from its flash. Numbers are little-endian.

import { read16, read31 } from '../maths/bytes.ts';
import { DEGREE, mix, ONE, times, wrap } from '../maths/fixed.ts';
import type { Vector } from '../maths/vector.ts';
import { type Bone, EYES, MOUTHS, type Pose } from '../rig/pose.ts';
import { div } from '../runtime/integer.ts';

/** "TPD" and the format's version, 1. */
export const DANCE_MAGIC = 0x01445054;
export const DANCE_FRAME_MS = 50;
export const MAX_DANCE_FRAMES = 30 * 60 * 20 + 1;

/** The bones that a frame holds, in its order. The others keep the character's own rest. */
export const DANCE_BONES: readonly Bone[] = [
  'root',
  'hips',
  'chest',
  'head',
  'armL',
  'foreL',
  'handL',
  'armR',
  'foreR',
  'handR',
  'legL',
  'shinL',
  'legR',
  'shinR',
];
export const DANCE_BONE_COUNT = 14;

export const DANCE_MAGIC_AT = 0;
export const DANCE_FRAMES_AT = 4;
/** A bit for each bone that the file moves, and after them one for the face. A layer leaves the rest alone. */
export const DANCE_MOVED_AT = 8;
export const DANCE_HEAD_BYTES = 12;
export const FACE_MOVED_BIT = DANCE_BONE_COUNT;

/** A frame: each bone's x, y and z angles in ten bits each, the root's shift in x and y, the height and the face. */
export const ANGLE_BITS = 10;
export const ANGLE_STEPS = 1 << ANGLE_BITS;
export const SHIFT_AT = 4 * DANCE_BONE_COUNT;
export const HEIGHT_AT = SHIFT_AT + 4;
export const HEIGHT_STEP = ONE >> 8;
/** A height byte counts up from this, so none can flatten the picture. */
export const LEAST_HEIGHT = ONE >> 2;
/** The eyes in its low four bits, and the mouth in its high four. */
export const FACE_AT = HEIGHT_AT + 1;
export const DANCE_FRAME_BYTES = FACE_AT + 1;

export const FULL_TURN = 360 * DEGREE;
const HALF_TURN = FULL_TURN >> 1;

export function danceFrames(dance: Readonly<Uint8Array>): number {
  return read31(dance, DANCE_FRAMES_AT);
}

/** Any bytes that pass can be played without reading outside them. */
export function isSoundDance(dance: Readonly<Uint8Array>): boolean {
  if (dance.length < DANCE_HEAD_BYTES || read31(dance, DANCE_MAGIC_AT) !== DANCE_MAGIC) return false;
  const frames = danceFrames(dance);
  return frames >= 1 && frames <= MAX_DANCE_FRAMES && dance.length === DANCE_HEAD_BYTES + frames * DANCE_FRAME_BYTES;
}

/** The last frame leads back into the first. */
export function danceLengthMs(dance: Readonly<Uint8Array>): number {
  return danceFrames(dance) * DANCE_FRAME_MS;
}

export function danceMoves(dance: Readonly<Uint8Array>, bit: number): boolean {
  return ((read16(dance, DANCE_MOVED_AT) >> bit) & 1) === 1;
}

function gapBetween(from: number, to: number): number {
  return wrap(to - from + HALF_TURN, FULL_TURN) - HALF_TURN;
}

/** Part of the way from one angle to another, the short way round. */
export function turnTowards(from: number, to: number, fraction: number): number {
  return from + times(gapBetween(from, to), fraction);
}

/** Every rotation has a second set of angles. Where a bone tips past upright, that is the nearer one. */
function turnAllTowards(turn: Vector, goal: Vector, fraction: number): void {
  const apart = Math.abs(gapBetween(turn.y, goal.y)) + Math.abs(gapBetween(turn.z, goal.z));
  const tipped = HALF_TURN - goal.x;
  const flips = apart + Math.abs(goal.x - turn.x) > FULL_TURN - apart + Math.abs(gapBetween(turn.x, tipped));
  turn.x = turnTowards(turn.x, flips ? tipped : goal.x, fraction);
  turn.y = turnTowards(turn.y, flips ? goal.y + HALF_TURN : goal.y, fraction);
  turn.z = turnTowards(turn.z, flips ? goal.z + HALF_TURN : goal.z, fraction);
}

/** From half a turn one way to half a turn the other. */
function angleIn(word: number, axis: number): number {
  const steps = (word >> (axis * ANGLE_BITS)) & (ANGLE_STEPS - 1);
  return ((steps >= ANGLE_STEPS >> 1 ? steps - ANGLE_STEPS : steps) * FULL_TURN) >> ANGLE_BITS;
}

function anglesIn(dance: Readonly<Uint8Array>, at: number): Vector {
  const word = read31(dance, at);
  return { x: angleIn(word, 0), y: angleIn(word, 1), z: angleIn(word, 2) };
}

function shiftIn(dance: Readonly<Uint8Array>, at: number): number {
  return (read16(dance, at) ^ 0x8000) - 0x8000;
}

/** The two frames on either side of a time, by where they begin, and how far it is from the first to the second. */
export interface DanceMoment {
  from: number;
  to: number;
  fraction: number;
}

export function momentIn(dance: Readonly<Uint8Array>, atMs: number): DanceMoment {
  const withinMs = wrap(atMs, danceLengthMs(dance));
  const frame = div(withinMs, DANCE_FRAME_MS);
  return {
    from: DANCE_HEAD_BYTES + frame * DANCE_FRAME_BYTES,
    to: DANCE_HEAD_BYTES + ((frame + 1) % danceFrames(dance)) * DANCE_FRAME_BYTES,
    fraction: div((withinMs % DANCE_FRAME_MS) * ONE, DANCE_FRAME_MS),
  };
}

/** Moves one of `DANCE_BONES` this part of the way to where the dance has it. The root brings the shift and height. */
export function takeBone(
  pose: Pose,
  dance: Readonly<Uint8Array>,
  moment: DanceMoment,
  index: number,
  weight: number,
): void {
  const goal = anglesIn(dance, moment.from + 4 * index);
  turnAllTowards(goal, anglesIn(dance, moment.to + 4 * index), moment.fraction);
  const turn = pose.turns[DANCE_BONES[index]];
  turn.x = turnTowards(turn.x, goal.x, weight);
  turn.y = turnTowards(turn.y, goal.y, weight);
  turn.z = turnTowards(turn.z, goal.z, weight);
  if (DANCE_BONES[index] !== 'root') return;
  pose.shift.x = mix(pose.shift.x, shiftAt(dance, moment, SHIFT_AT), weight);
  pose.shift.y = mix(pose.shift.y, shiftAt(dance, moment, SHIFT_AT + 2), weight);
  const height = mix(
    dance[moment.from + HEIGHT_AT] * HEIGHT_STEP,
    dance[moment.to + HEIGHT_AT] * HEIGHT_STEP,
    moment.fraction,
  );
  pose.height = mix(pose.height, LEAST_HEIGHT + height, weight);
}

function shiftAt(dance: Readonly<Uint8Array>, moment: DanceMoment, at: number): number {
  return mix(shiftIn(dance, moment.from + at), shiftIn(dance, moment.to + at), moment.fraction);
}

export function takeFace(pose: Pose, dance: Readonly<Uint8Array>, moment: DanceMoment): void {
  const face = dance[(2 * moment.fraction <= ONE ? moment.from : moment.to) + FACE_AT];
  pose.eyes = EYES[(face & 15) % EYES.length];
  pose.mouth = MOUTHS[(face >> 4) % MOUTHS.length];
}
