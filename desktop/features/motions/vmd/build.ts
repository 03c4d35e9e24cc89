// The measures of a pet, in pixels. They are the lobster's, whose limbs are the longest of the built-in rigs.
import { mirrorPlace, recordFrom, valueFor } from '../../../../shared/characters/bake/units.ts';
import { onArm } from '../../../../shared/characters/common/shaping.ts';
import { body } from '../../../../shared/characters/lobster/body.ts';
import { BONES, type Bone } from '../../../../shared/rig/pose.ts';
import { ORIGIN, type Point } from './space.ts';

/** Each bone's place on its parent. */
export const JOINTS: Record<Bone, Point> = recordFrom(
  BONES,
  (bone) => valueFor(bone, body.joints, mirrorPlace) ?? ORIGIN,
);

export const [HEAD_SHAPE, TRUNK_SHAPE] = ['head', 'chest'].map(
  (bone) => body.shapes.filter((shape) => shape.bone === bone)[0],
);

/** The way that each forearm lies. */
export const FOREARM = { L: onArm(1), R: mirrorPlace(onArm(1)) };
