// Words for building bodies.
import type { Pair, ShapeDesign, Triple } from '../design.ts';
import { ARM_SLOPE, degrees, radians } from './posing.ts';

type Placing = Pick<ShapeDesign, 'at' | 'radii' | 'turn'>;

/** A place on an arm's bone. `across` is towards the edge that is uppermost when the arm points outwards. */
export function onArm(along: number, across = 0, z = 0): Triple {
  const [sin, cos] = [Math.sin(radians(ARM_SLOPE)), Math.cos(radians(ARM_SLOPE))];
  return [along * cos - across * sin, along * sin + across * cos, z];
}

/** An ellipsoid that lies along an arm, bent away from it by some degrees. */
export function alongArm(place: Triple, radii: Triple, bend = 0): Placing {
  return { at: onArm(...place), radii, turn: [0, 0, ARM_SLOPE + bend] };
}

/** A thin curve through some points. Its pieces overlap, so that it does not pinch between them. */
export function strand(points: readonly Pair[], thickness: number): Placing[] {
  return points.slice(1).map(([x, y], index) => {
    const [fromX, fromY] = points[index];
    return {
      at: [(x + fromX) / 2, (y + fromY) / 2, 0],
      radii: [Math.hypot(x - fromX, y - fromY) * 0.75, thickness, thickness],
      turn: [0, 0, degrees(Math.atan2(y - fromY, x - fromX))],
    };
  });
}
