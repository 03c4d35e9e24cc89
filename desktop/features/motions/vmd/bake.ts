import { DANCE_FRAME_MS } from '../../../../shared/motion/dance.ts';
import type { Bone } from '../../../../shared/rig/pose.ts';
import { writeDance } from '../write-dance.ts';
import { drivenBy, drivesFace, type LeftOut, leftOutOf, requireUsable } from './coverage.ts';
import { VMD_FRAME_MS } from './format.ts';
import { readVmd } from './read-vmd.ts';
import { retarget } from './retarget.ts';
import { sectionsOf } from './sections.ts';

/** What a file may hold after its dance. `tail` is an end that cannot be read. */
export type Extra = 'camera' | 'lighting' | 'tail';

export interface BakedVmd {
  /** In the format of shared/motion/dance.ts. */
  dance: Uint8Array;
  leftOut: LeftOut;
  extras: Extra[];
}

function extrasIn(bytes: Uint8Array): Extra[] {
  const { cameras, lights, shadows, cutIn } = sectionsOf(bytes);
  const has = { camera: cameras.length > 0, lighting: lights.length + shadows.length > 0, tail: cutIn !== undefined };
  return (Object.keys(has) as Extra[]).filter((extra) => has[extra]);
}

/** Throws a `MotionFileError` for anything but a whole dance within the limits. */
export function bakeVmd(bytes: Uint8Array): BakedVmd {
  const motion = readVmd(bytes);
  requireUsable(motion);
  const moved = new Set<Bone | 'face'>(drivenBy(motion));
  if (drivesFace(motion)) moved.add('face');
  const step = DANCE_FRAME_MS / VMD_FRAME_MS;
  // A loop's last key stands on the same moment as its first, so it gets no frame of its own.
  const frames = Array.from({ length: Math.max(Math.round(motion.lastFrame / step), 1) }, (_, index) => index * step);
  return { dance: writeDance(retarget(motion, frames), moved), leftOut: leftOutOf(motion), extras: extrasIn(bytes) };
}
