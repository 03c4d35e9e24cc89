import { clamp } from '../../../shared/maths/fixed.ts';
import {
  ANGLE_BITS,
  ANGLE_STEPS,
  DANCE_BONES,
  DANCE_FRAME_BYTES,
  DANCE_FRAMES_AT,
  DANCE_HEAD_BYTES,
  DANCE_MAGIC,
  DANCE_MAGIC_AT,
  DANCE_MOVED_AT,
  FACE_AT,
  FACE_MOVED_BIT,
  FULL_TURN,
  HEIGHT_AT,
  HEIGHT_STEP,
  LEAST_HEIGHT,
  SHIFT_AT,
} from '../../../shared/motion/dance.ts';
import { type Bone, EYES, MOUTHS, type Pose } from '../../../shared/rig/pose.ts';

const stepsOf = (angle: number): number => Math.round((angle * ANGLE_STEPS) / FULL_TURN) & (ANGLE_STEPS - 1);

function writeFrame(view: DataView, at: number, { turns, shift, height, eyes, mouth }: Pose): void {
  for (const [index, bone] of DANCE_BONES.entries()) {
    const { x, y, z } = turns[bone];
    view.setUint32(at + 4 * index, stepsOf(x) | (stepsOf(y) << ANGLE_BITS) | (stepsOf(z) << (2 * ANGLE_BITS)), true);
  }
  view.setInt16(at + SHIFT_AT, shift.x, true);
  view.setInt16(at + SHIFT_AT + 2, shift.y, true);
  view.setUint8(at + HEIGHT_AT, clamp(Math.round((height - LEAST_HEIGHT) / HEIGHT_STEP), 0, 255));
  view.setUint8(at + FACE_AT, EYES.indexOf(eyes) | (MOUTHS.indexOf(mouth) << 4));
}

/** They may be made one at a time, so that a long dance is never held whole. */
export type Poses = Iterable<Pose> & { length: number };

/** One pose for each frame, in the format of shared/motion/dance.ts. */
export function writeDance(poses: Poses, moved: ReadonlySet<Bone | 'face'>): Uint8Array {
  const view = new DataView(new ArrayBuffer(DANCE_HEAD_BYTES + poses.length * DANCE_FRAME_BYTES));
  const boneBits = DANCE_BONES.reduce((bits, bone, index) => bits | (Number(moved.has(bone)) << index), 0);
  view.setUint32(DANCE_MAGIC_AT, DANCE_MAGIC, true);
  view.setUint32(DANCE_FRAMES_AT, poses.length, true);
  view.setUint32(DANCE_MOVED_AT, boneBits | (Number(moved.has('face')) << FACE_MOVED_BIT), true);
  let frame = 0;
  for (const pose of poses) writeFrame(view, DANCE_HEAD_BYTES + frame++ * DANCE_FRAME_BYTES, pose);
  return new Uint8Array(view.buffer);
}
