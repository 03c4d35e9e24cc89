// How far the built-in characters reach in a pose. A dance is baked once for all rigs, so it is fitted to these.
import { RIGS } from '../../../shared/characters/rigs.ts';
import { newEasel } from '../../../shared/draw/easel.ts';
import { placeJoints } from '../../../shared/draw/project.ts';
import type { Shape } from '../../../shared/draw/rig.ts';
import { ONE, PIXEL } from '../../../shared/maths/fixed.ts';
import type { Rotation, Vector } from '../../../shared/maths/vector.ts';
import type { Pose } from '../../../shared/motion/pose.ts';

/** In pixels from the middle of the floor, with y upwards, before any squash. */
export interface Outline {
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** The lowest point of the feet alone. */
  soles: number;
}

const easel = newEasel();

const along = (vector: Vector, turn: Rotation, axis: 'x' | 'y'): number =>
  (vector.x * turn.x[axis] + vector.y * turn.y[axis] + vector.z * turn.z[axis]) / ONE;

function spanOf({ bone, at, radii, turn }: Shape, axis: 'x' | 'y'): [number, number] {
  const joint = easel.joints[bone];
  const middle = joint.at[axis] + along(at, joint.turn, axis);
  const x = radii.x * along(turn.x, joint.turn, axis);
  const y = radii.y * along(turn.y, joint.turn, axis);
  const z = radii.z * along(turn.z, joint.turn, axis);
  const reach = Math.sqrt(x * x + y * y + z * z) / ONE;
  return [(middle - reach) / PIXEL, (middle + reach) / PIXEL];
}

/** `drives` says which bones the pose is good for. The others are as each character holds them at rest. */
export function outlineOf(pose: Pose, drives: readonly (keyof Pose['turns'])[]): Outline {
  const outline = { left: Infinity, right: -Infinity, top: -Infinity, bottom: Infinity, soles: Infinity };
  for (const rig of Object.values(RIGS)) {
    const turns = { ...rig.clips.idle.keys[0].pose.turns };
    for (const bone of drives) turns[bone] = pose.turns[bone];
    placeJoints(easel, rig, { ...pose, turns });
    for (const shape of rig.outfits.none.shapes) {
      const [left, right] = spanOf(shape, 'x');
      const [bottom, top] = spanOf(shape, 'y');
      outline.left = Math.min(outline.left, left);
      outline.right = Math.max(outline.right, right);
      outline.top = Math.max(outline.top, top);
      outline.bottom = Math.min(outline.bottom, bottom);
      if (shape.bone === 'shinL' || shape.bone === 'shinR') outline.soles = Math.min(outline.soles, bottom);
    }
  }
  return outline;
}
