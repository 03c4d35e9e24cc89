// From a human dancer to a pet.

import { recordFrom, vectorOf } from '../../../../shared/characters/bake/units.ts';
import { VIEW_TURN } from '../../../../shared/draw/project.ts';
import { clamp, DEGREE } from '../../../../shared/maths/fixed.ts';
import { BONES, type Bone, type Pose } from '../../../../shared/rig/pose.ts';
import type { Poses } from '../write-dance.ts';
import { freeArms } from './arms.ts';
import { showClaws } from './claws.ts';
import { drivenBy } from './coverage.ts';
import { type Dancer, dancerAt, OUTWARDS, SIDES } from './dancer.ts';
import { faceAt } from './face.ts';
import { plantFeet } from './feet.ts';
import type { Motion } from './motion.ts';
import { outlineOf, type Turns } from './outline.ts';
import { about, anglesOf, chain, NO_TURN, turnBy, Z_AXIS } from './space.ts';
import { stage } from './staging.ts';

const FACING_VIEWER = turnBy([0, -VIEW_TURN / DEGREE, 0]);
/** An open hand opens a pincer this far, and a fist shuts it. In radians. */
const PINCER_OPEN = 0.5;
const FIST = 1.4;

function turnsOf(dancer: Dancer, driven: readonly Bone[]): Turns {
  const all: Turns = {
    root: chain(FACING_VIEWER, dancer.root),
    hips: dancer.hips,
    chest: dancer.chest,
    head: dancer.head,
  };
  for (const side of SIDES) {
    const { arm, fore, grip, leg } = dancer[side];
    all[`arm${side}`] = arm;
    all[`fore${side}`] = fore;
    all[`hand${side}`] = about(Z_AXIS, OUTWARDS[side] * PINCER_OPEN * clamp(1 - grip / FIST, 0, 1));
    all[`leg${side}`] = leg.thigh;
    all[`shin${side}`] = leg.knee;
  }
  const turns: Turns = {};
  for (const bone of driven) turns[bone] = all[bone];
  return turns;
}

function anglesIn(turns: Turns): Pose['turns'] {
  return recordFrom(BONES, (bone) => vectorOf(anglesOf(turns[bone] ?? NO_TURN), DEGREE));
}

/** One pose for each of these frames, which follow each other in time. Only the bones that the file drives are set. */
export function retarget(motion: Motion, frames: readonly number[]): Poses {
  const dancers = frames.map((frame) => dancerAt(motion, frame));
  freeArms(dancers);
  showClaws(dancers);
  for (const dancer of dancers) plantFeet(dancer);
  const driven = drivenBy(motion);
  const outlines = dancers.map((dancer) => outlineOf(turnsOf(dancer, driven)));
  const stances = stage(dancers, outlines);
  return {
    length: frames.length,
    *[Symbol.iterator]() {
      for (const [index, { shift, height }] of stances.entries()) {
        const { eyes, mouth } = faceAt(motion, frames[index]);
        yield { shift, height, turns: anglesIn(turnsOf(dancers[index], driven)), eyes, mouth };
      }
    },
  };
}
