// A baked dance, as the shared player shows it.

import { TRANSPARENT } from '../../../shared/canvas/canvas.ts';
import { RIGS } from '../../../shared/characters/rigs.ts';
import { placeJoints } from '../../../shared/draw/project.ts';
import { newRasterBuffers, type RasterBuffers } from '../../../shared/draw/raster-buffers.ts';
import { type Act, noAct, poseOfAct } from '../../../shared/motion/act.ts';
import { danceLengthMs } from '../../../shared/motion/dance.ts';
import { plainLook } from '../../../shared/pet/look.ts';
import type { Pose } from '../../../shared/rig/pose.ts';
import type { Rig } from '../../../shared/rig/rig.ts';
import { PROCEDURAL_COUNT } from '../../../shared/spec/motions.ts';
import { PET_SIZE } from '../../../shared/spec/screen.ts';
import { paintPet } from '../../base/picture/paint.ts';

function actAt(dance: Uint8Array, atMs: number): Act {
  const act = { ...noAct(), motion: PROCEDURAL_COUNT, atMs };
  act.layers.push({ dance, weight: 100, mask: 'whole' });
  return act;
}

/** On the lobster. */
export function poseAt(dance: Uint8Array, atMs: number): Pose {
  return poseOfAct(RIGS.lobster.clips.idle, actAt(dance, atMs), atMs);
}

export function jointsAt(dance: Uint8Array, atMs: number): RasterBuffers['joints'] {
  const buffers = newRasterBuffers();
  placeJoints(buffers, RIGS.lobster, poseAt(dance, atMs));
  return buffers.joints;
}

/** The outermost rows and columns that are painted, at the device's size. */
export function boxAt(rig: Rig, dance: Uint8Array, atMs: number): Record<'left' | 'right' | 'top' | 'bottom', number> {
  const { pixels } = paintPet(rig, plainLook('perform', 12), PET_SIZE, actAt(dance, atMs));
  const painted = [...pixels.keys()].filter((at) => pixels[at] !== TRANSPARENT);
  const [columns, rows] = [painted.map((at) => at % PET_SIZE), painted.map((at) => Math.floor(at / PET_SIZE))];
  return { left: Math.min(...columns), right: Math.max(...columns), top: rows[0], bottom: rows[rows.length - 1] };
}

/** The moments at which either built-in character touches the edge of its square. */
export function clippedMoments(dance: Uint8Array, stepMs: number): number[] {
  const moments = Array.from({ length: Math.ceil(danceLengthMs(dance) / stepMs) }, (_, step) => step * stepMs);
  return moments.filter((atMs) =>
    Object.values(RIGS).some((rig) =>
      Object.values(boxAt(rig, dance, atMs)).some((at) => at === 0 || at === PET_SIZE - 1),
    ),
  );
}
