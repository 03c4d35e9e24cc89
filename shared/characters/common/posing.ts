// Words for writing poses. Left and right are the character's own, so its right side is the one it faces.
import { mirrorTurn } from '../bake/units.ts';
import type { PoseDesign, Triple } from '../design.ts';

/** With no turn at all, arms hang this many degrees below level, as they do in dance files. */
export const ARM_SLOPE = -38;

/** Turning the root this far about y cancels the turn of the view, so that both eyes are drawn alike. */
const FRONT = 18;

/** Angles are degrees above level as the viewer sees them: 0 points outwards, 90 up and 180 across the body. */
export interface Reach {
  upper: number;
  fore: number;
  /** Swings the elbow towards the viewer. */
  forward?: number;
  /** Opens a pincer, or curls the tip of a flipper. */
  open?: number;
}

export const radians = (angle: number): number => (angle * Math.PI) / 180;
export const degrees = (angle: number): number => (angle * 180) / Math.PI;

/** The forearm undoes the elbow's forward swing, so that a claw or a flipper always shows its broad side. */
function turnsFor({ upper, fore, forward = 20, open = 0 }: Reach): [Triple, Triple, Triple] {
  const lift = upper - ARM_SLOPE;
  const [sinLift, cosLift] = [Math.sin(radians(lift)), Math.cos(radians(lift))];
  const [sinSwing, cosSwing] = [Math.sin(radians(forward)), Math.cos(radians(forward))];
  const twist = Math.atan2(cosLift * sinLift * (1 - cosSwing), sinLift * sinLift * cosSwing + cosLift * cosLift);
  const elbow: Triple = [
    degrees(Math.asin(sinSwing * sinLift)),
    degrees(Math.atan2(sinSwing * cosLift, cosSwing)),
    fore - upper + degrees(twist),
  ];
  return [[0, -forward, lift], elbow, [0, 0, open]];
}

export function leftArm(reach: Reach): PoseDesign {
  const [armL, foreL, handL] = turnsFor(reach);
  return { armL, foreL, handL };
}

export function rightArm(reach: Reach): PoseDesign {
  const [armR, foreR, handR] = turnsFor(reach).map(mirrorTurn);
  return { armR, foreR, handR };
}

export function arms(right: Reach, left: Reach = right): PoseDesign {
  return { ...rightArm(right), ...leftArm(left) };
}

/** The whole body, turned to the viewer's right and tipped to the viewer's left. */
export function stance(turn: number, tip = 0): PoseDesign {
  return { root: [0, FRONT + turn, tip] };
}

/** On the floor, with the soles showing. */
export const SITTING: PoseDesign = { shift: [0, -5], leg: [-75, 28, 0], shin: [10, 0, 0] };
