// From a human dancer to a pet, on the spot.

import { recordFrom, vectorOf } from '../../../shared/characters/bake/units.ts';
import { degrees } from '../../../shared/characters/common/posing.ts';
import { VIEW_TURN } from '../../../shared/draw/project.ts';
import { clamp, DEGREE, ONE } from '../../../shared/maths/fixed.ts';
import { BONES, type Bone, type Pose } from '../../../shared/motion/pose.ts';
import { type Dancer, OUTWARDS, SIDES } from './dancer.ts';
import { about, anglesOf, chain, NO_TURN, type Turn, Y_AXIS, Z_AXIS } from './space.ts';

const FACING_VIEWER = about(Y_AXIS, -VIEW_TURN / DEGREE / degrees(1));
/** An open hand opens a pincer this far, and a fist shuts it. In radians. */
const PINCER_OPEN = 0.5;
const FIST = 1.4;

export function retarget(dancer: Dancer, face: Pick<Pose, 'eyes' | 'mouth'>): Pose {
  const turns: Partial<Record<Bone, Turn>> = {
    root: chain(FACING_VIEWER, dancer.root),
    hips: dancer.hips,
    chest: dancer.chest,
    head: dancer.head,
  };
  for (const side of SIDES) {
    const { arm, fore, grip, leg } = dancer[side];
    turns[`arm${side}`] = arm;
    turns[`fore${side}`] = fore;
    turns[`hand${side}`] = about(Z_AXIS, OUTWARDS[side] * PINCER_OPEN * clamp(1 - grip / FIST, 0, 1));
    turns[`leg${side}`] = leg.thigh;
    turns[`shin${side}`] = leg.knee;
  }
  return {
    shift: { x: 0, y: 0, z: 0 },
    height: ONE,
    turns: recordFrom(BONES, (bone) => vectorOf(anglesOf(turns[bone] ?? NO_TURN), degrees(DEGREE))),
    ...face,
  };
}
