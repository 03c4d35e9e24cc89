import { VIEW_TURN } from '../../../../../../shared/draw/project.ts';
import { clamp, DEGREE, ONE } from '../../../../../../shared/maths/fixed.ts';
import { FULL_TURN, turnTowards } from '../../../../../../shared/motion/dance.ts';
import type { Pose } from '../../../../../../shared/rig/pose.ts';
import type { Rig } from '../../../../../../shared/rig/rig.ts';

const MOST_TURN = 38 * DEGREE;
const MOST_NOD = 20 * DEGREE;
/** Against the chest. A dancer whose back is turned does not wring its neck. */
const MOST_TWIST = 50 * DEGREE;
/** How far the eyes slide over the face, as a fraction of its radius. */
const EYE_TRAVEL = 0.08 * ONE;

/** Which way something lies from a head, each from -1 to 1: x to the right and y down. */
export interface Direction {
  x: number;
  y: number;
}

/** Turns the head, whatever the bones below it are doing. */
export function turnHead({ turns }: Pose, { x, y }: Direction): void {
  const below = [turns.floor, turns.root, turns.hips, turns.chest];
  const [nodded, turned] = (['x', 'y'] as const).map((axis) => below.reduce((sum, turn) => sum + turn[axis], 0));
  const twist = turnTowards(0, (Math.round(x * MOST_TURN) - VIEW_TURN - turned) % FULL_TURN, ONE);
  turns.head.y = clamp(twist, -MOST_TWIST, MOST_TWIST);
  turns.head.x = clamp(Math.round(y * MOST_NOD) - nodded, -MOST_NOD, MOST_NOD);
}

/** The same rig, with the eyes that the pose shows moved over its face. */
export function withEyesOn(rig: Rig, { eyes }: Pose, { x, y }: Direction): Rig {
  const [right, up] = [Math.round(x * EYE_TRAVEL), Math.round(-y * EYE_TRAVEL)];
  const marks = rig.eyes[eyes].map((mark) => ({ ...mark, x: mark.x + right, y: mark.y + up }));
  return { ...rig, eyes: { ...rig.eyes, [eyes]: marks } };
}
