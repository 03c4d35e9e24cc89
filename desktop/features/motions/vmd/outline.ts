// How far the built-in characters reach in a pose. A dance is baked once for all rigs, so it is fitted to these.
import { RIGS } from '../../../../shared/characters/rigs.ts';
import { VIEW_TIP, VIEW_TURN } from '../../../../shared/draw/project.ts';
import { DEGREE, ONE, PIXEL } from '../../../../shared/maths/fixed.ts';
import type { Vector } from '../../../../shared/maths/vector.ts';
import { BONES, type Bone, PARENT_OF } from '../../../../shared/rig/pose.ts';
import type { Rig } from '../../../../shared/rig/rig.ts';
import { chain, inner, type Point, type Turn, turnBy, turned, undo, X_AXIS, Y_AXIS } from './space.ts';

/** Those that are missing stay as each character holds them at rest. */
export type Turns = Partial<Record<Bone, Turn>>;

/** In pixels from the middle of the floor, with y upwards, before any squash. */
export interface Outline {
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** The lowest point of the feet alone. */
  soles: number;
}

interface Limb {
  bone: Bone;
  parent: number;
  at: Point;
  rest: Turn;
  /** Ellipsoids, by their middles and their three half axes. */
  shapes: { at: Point; axes: Point[] }[];
}

const pointOf = ({ x, y, z }: Vector, unit: number): Point => [x * unit, y * unit, z * unit];

function limbsOf({ joints, clips, outfits }: Rig): Limb[] {
  return BONES.map((bone) => ({
    bone,
    parent: BONES.indexOf(PARENT_OF[bone]),
    at: pointOf(joints[bone], 1 / PIXEL),
    rest: turnBy(pointOf(clips.idle.keys[0].pose.turns[bone], 1 / DEGREE)),
    shapes: outfits.none.shapes
      .filter((shape) => shape.bone === bone)
      .map(({ at, turn, radii }) => ({
        at: pointOf(at, 1 / PIXEL),
        axes: (['x', 'y', 'z'] as const).map((axis) => pointOf(turn[axis], radii[axis] / ONE / PIXEL)),
      })),
  }));
}

const BODIES = Object.values(RIGS).map(limbsOf);
const VIEW = chain(turnBy([VIEW_TIP / DEGREE, 0, 0]), turnBy([0, VIEW_TURN / DEGREE, 0]));

/** Along one axis of the view. That axis is handed down the skeleton, as each bone sees it. */
function spanAlong(axis: Point, turns: Turns): { least: number; most: number; leastOfFeet: number } {
  let [least, most, leastOfFeet] = [Infinity, -Infinity, Infinity];
  for (const limbs of BODIES) {
    const ways = [turned(axis, undo(VIEW))];
    const places = [0];
    for (const [index, { bone, parent, at, rest, shapes }] of limbs.entries()) {
      places[index] = places[parent] + inner(at, ways[parent]);
      const way = turned(ways[parent], undo(turns[bone] ?? rest));
      ways[index] = way;
      for (const { at, axes } of shapes) {
        const middle = places[index] + inner(at, way);
        const reach = Math.sqrt(inner(axes[0], way) ** 2 + inner(axes[1], way) ** 2 + inner(axes[2], way) ** 2);
        least = Math.min(least, middle - reach);
        most = Math.max(most, middle + reach);
        if (bone === 'shinL' || bone === 'shinR') leastOfFeet = Math.min(leastOfFeet, middle - reach);
      }
    }
  }
  return { least, most, leastOfFeet };
}

export function outlineOf(turns: Turns): Outline {
  const across = spanAlong(X_AXIS, turns);
  const up = spanAlong(Y_AXIS, turns);
  return { left: across.least, right: across.most, top: up.most, bottom: up.least, soles: up.leastOfFeet };
}
