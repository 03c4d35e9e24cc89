import { clamp } from '../../shared/maths/fixed.ts';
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
  SHIFT_AT,
  SHIFT_STEP,
} from '../../shared/motion/dance.ts';
import { type Bone, EYES, MOUTHS, type Pose } from '../../shared/motion/pose.ts';

const AXES = ['x', 'y', 'z'] as const;

function writeFrame(view: DataView, at: number, { turns, shift, eyes, mouth }: Pose): void {
  for (const [index, bone] of DANCE_BONES.entries()) {
    const [x, y, z] = AXES.map((axis) => Math.round((turns[bone][axis] * ANGLE_STEPS) / FULL_TURN) & (ANGLE_STEPS - 1));
    view.setUint32(at + 4 * index, x | (y << ANGLE_BITS) | (z << (2 * ANGLE_BITS)), true);
  }
  for (const [index, axis] of AXES.entries())
    view.setInt8(at + SHIFT_AT + index, clamp(Math.round(shift[axis] / SHIFT_STEP), -128, 127));
  view.setUint8(at + FACE_AT, EYES.indexOf(eyes) | (MOUTHS.indexOf(mouth) << 4));
}

/** One pose for each frame, in the format of shared/motion/dance.ts. */
export function writeDance(poses: readonly Pose[], moved: ReadonlySet<Bone | 'face'>): Uint8Array {
  const view = new DataView(new ArrayBuffer(DANCE_HEAD_BYTES + poses.length * DANCE_FRAME_BYTES));
  const boneBits = DANCE_BONES.reduce((bits, bone, index) => bits | (Number(moved.has(bone)) << index), 0);
  view.setUint32(DANCE_MAGIC_AT, DANCE_MAGIC, true);
  view.setUint32(DANCE_FRAMES_AT, poses.length, true);
  view.setUint32(DANCE_MOVED_AT, boneBits | (Number(moved.has('face')) << FACE_MOVED_BIT), true);
  for (const [frame, pose] of poses.entries()) writeFrame(view, DANCE_HEAD_BYTES + frame * DANCE_FRAME_BYTES, pose);
  return new Uint8Array(view.buffer);
}
