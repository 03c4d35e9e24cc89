import { DANCE_BONES, DANCE_FRAME_MS } from '../../../shared/motion/dance.ts';
import { writeDance } from '../write-dance.ts';
import { type LeftOut, leftOutOf, movedBy } from './coverage.ts';
import { VMD_FRAME_MS } from './format.ts';
import { readVmd } from './read-vmd.ts';
import { stage } from './staging.ts';

export type { LeftOut };

export interface BakedVmd {
  /** In the format of shared/motion/dance.ts. */
  dance: Uint8Array;
  leftOut: LeftOut;
}

/** Throws a `MotionFileError` for anything but a whole dance within the limits. */
export function bakeVmd(bytes: Uint8Array): BakedVmd {
  const motion = readVmd(bytes);
  const moved = movedBy(motion);
  const step = DANCE_FRAME_MS / VMD_FRAME_MS;
  // A loop's last key stands on the same moment as its first, so it gets no frame of its own.
  const frames = Array.from({ length: Math.max(Math.round(motion.lastFrame / step), 1) }, (_, index) => index * step);
  const poses = stage(
    motion,
    frames,
    DANCE_BONES.filter((bone) => moved.has(bone)),
  );
  return { dance: writeDance(poses, moved), leftOut: leftOutOf(motion) };
}
