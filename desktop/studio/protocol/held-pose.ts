import { DEGREE, PIXEL } from '../../../shared/maths/fixed.ts';
import type { Vector } from '../../../shared/maths/vector.ts';
import { BONES, type Bone, type Eyes, type Mouth, type Pose } from '../../../shared/rig/pose.ts';

type Triple = [number, number, number];

/** What it leaves out goes on with the motion. */
export interface HeldPose {
  /** Degrees about x, y and z. */
  turns: Partial<Record<Bone, Triple>>;
  /** Of the root, in pixels. */
  shift?: Triple;
  eyes?: Eyes;
  mouth?: Mouth;
}

const vectorOf = ([x, y, z]: Triple, unit: number): Vector => ({
  x: Math.round(x * unit),
  y: Math.round(y * unit),
  z: Math.round(z * unit),
});

export const tripleOf = ({ x, y, z }: Vector, unit: number): Triple => [
  Math.round(x / unit),
  Math.round(y / unit),
  Math.round(z / unit),
];

/** What a pose has changed of the rest that it was made from. */
export function heldFrom(pose: Pose, rest: Pose): HeldPose {
  const differs = (a: Vector, b: Vector): boolean => a.x !== b.x || a.y !== b.y || a.z !== b.z;
  const moved = BONES.filter((bone) => differs(pose.turns[bone], rest.turns[bone]));
  return {
    turns: Object.fromEntries(moved.map((bone) => [bone, tripleOf(pose.turns[bone], DEGREE)])),
    shift: differs(pose.shift, rest.shift) ? tripleOf(pose.shift, PIXEL) : undefined,
    eyes: pose.eyes === rest.eyes ? undefined : pose.eyes,
    mouth: pose.mouth === rest.mouth ? undefined : pose.mouth,
  };
}

export function hold(pose: Pose, { turns, shift, eyes, mouth }: HeldPose): void {
  for (const bone of BONES) if (turns[bone]) pose.turns[bone] = vectorOf(turns[bone], DEGREE);
  if (shift) pose.shift = vectorOf(shift, PIXEL);
  pose.eyes = eyes ?? pose.eyes;
  pose.mouth = mouth ?? pose.mouth;
}
