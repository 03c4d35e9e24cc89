// A dance as a list of steps, and the VMD file that it makes. Directions are a rig's, and lengths a VMD's.

import { mirrorPlace, mirrorTurn } from '../../../../shared/characters/bake/units.ts';
import { arms, type Reach } from '../../../../shared/characters/common/posing.ts';
import { flipPoint, ORIGIN, type Point } from '../vmd/space.ts';
import { type Curve, STRAIGHT } from '../vmd/track.ts';
import { fileTurn, type VmdBoneKey, type VmdMorphKey, writeVmd } from '../vmd/write-vmd.ts';

const PACES = {
  gentle: [54, 0, 74, 127],
  even: STRAIGHT,
  slowing: [20, 64, 64, 127],
  quickening: [64, 0, 107, 64],
} satisfies Record<string, Curve>;

export interface Step {
  /** How long it takes to get here from the step before, at 30 frames a second. */
  frames: number;
  pace?: keyof typeof PACES;
  /** Degrees by which the whole figure has turned, feet and all. */
  spin?: number;
  /** The body's place and turn over the feet. */
  at?: Point;
  turn?: Point;
  chest?: Point;
  head?: Point;
  left: Reach;
  right: Reach;
  /** The claws are shut. */
  snap?: boolean;
  leftFoot?: Point;
  rightFoot?: Point;
  /** Morphs, which hold until the next step. */
  face?: readonly string[];
}

export function mirrored(step: Step): Step {
  const { at = ORIGIN, turn = ORIGIN, chest = ORIGIN, head = ORIGIN, leftFoot = ORIGIN, rightFoot = ORIGIN } = step;
  return {
    ...step,
    at: mirrorPlace(at),
    turn: mirrorTurn(turn),
    chest: mirrorTurn(chest),
    head: mirrorTurn(head),
    left: step.right,
    right: step.left,
    leftFoot: mirrorPlace(rightFoot),
    rightFoot: mirrorPlace(leftFoot),
  };
}

function bonesOf(step: Step, frame: number): VmdBoneKey[] {
  const curves = Array<Curve>(4).fill(PACES[step.pace ?? 'gentle']);
  const key = (name: string, turn = ORIGIN, move = ORIGIN): VmdBoneKey => ({
    name,
    frame,
    turn: fileTurn(turn),
    move: flipPoint(move),
    curves,
  });
  const { armL, foreL, armR, foreR } = arms(step.right, step.left);
  const grip = step.snap ? 80 : 10;
  return [
    key('全ての親', [0, step.spin ?? 0, 0]),
    key('センター', step.turn, step.at),
    key('上半身', step.chest),
    key('頭', step.head),
    key('左腕', armL),
    key('左ひじ', foreL),
    key('左中指１', [0, 0, -grip]),
    key('右腕', armR),
    key('右ひじ', foreR),
    key('右中指１', [0, 0, grip]),
    key('左足ＩＫ', ORIGIN, step.leftFoot),
    key('右足ＩＫ', ORIGIN, step.rightFoot),
  ];
}

/** It starts on its last step, so it loops. */
export function vmdOf(steps: readonly Step[]): Uint8Array {
  const names = [...new Set(steps.flatMap(({ face = [] }) => face))];
  const morphsOf = ({ face = [] }: Step, frame: number): VmdMorphKey[] =>
    names.map((name) => ({ name, frame, weight: Number(face.includes(name)) }));

  let [former, frame] = [steps[steps.length - 1], 0];
  const [bones, morphs] = [bonesOf(former, 0), morphsOf(former, 0)];
  for (const step of steps) {
    frame += step.frames;
    bones.push(...bonesOf(step, frame));
    morphs.push(...morphsOf(former, frame - 1), ...morphsOf(step, frame));
    former = step;
  }
  return writeVmd({ model: 'Twinpet', bones, morphs });
}
