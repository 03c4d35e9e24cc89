// Stands a pet on the floor, and keeps it inside its square.
import { FLOOR_PIXELS } from '../../../shared/draw/project.ts';
import { clamp, PIXEL } from '../../../shared/maths/fixed.ts';
import type { Bone, Pose } from '../../../shared/motion/pose.ts';
import { PET_SIZE } from '../../../shared/spec/screen.ts';
import { ANKLE_HEIGHT, dancerAt } from './dancer.ts';
import { faceAt } from './face.ts';
import type { Motion } from './motion.ts';
import { outlineOf } from './outline.ts';
import { retarget } from './retarget.ts';

export function stage(motion: Motion, frames: readonly number[], drives: readonly Bone[]): Pose[] {
  return frames.map((frame) => {
    const dancer = dancerAt(motion, frame);
    const pose = retarget(dancer, faceAt(motion, frame));
    const outline = outlineOf(pose, drives);
    const rise = Math.max(Math.min(dancer.L.ankleAt[1], dancer.R.ankleAt[1]) - ANKLE_HEIGHT, 0) * 2;
    const y = Math.min(rise - outline.soles - 1, PET_SIZE - FLOOR_PIXELS - 1 - outline.top);
    const x = clamp((dancer.L.hipAt[0] + dancer.R.hipAt[0]) / 2, -47 - outline.left, 47 - outline.right);
    pose.shift = { x: Math.round(x * PIXEL), y: Math.round(y * PIXEL), z: 0 };
    return pose;
  });
}
