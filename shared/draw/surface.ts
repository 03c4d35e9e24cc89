// The colour of one point on a shape.
import { FRACTION_BITS, ONE, PIXEL_BITS } from '../maths/fixed.ts';
import type { Vector } from '../maths/vector.ts';
import type { Pose } from '../motion/pose.ts';
import { TRANSPARENT } from './canvas.ts';
import type { Mark, Rig, Shape, Tones } from './rig.ts';

/** How squarely the surface faces the light where its tone changes. */
const LIGHT_ABOVE = 3850;
const SHADOW_BELOW = 700;

function toneOf(tones: Tones, brightness: number): number {
  if (brightness > LIGHT_ABOVE) return tones.light;
  return brightness < SHADOW_BELOW ? tones.shadow : tones.body;
}

function covers(mark: Mark, x: number, y: number): boolean {
  const dx = x - mark.x;
  const dy = y - mark.y;
  if (Math.abs(dx) > mark.reachX || Math.abs(dy) > mark.reachY) return false;
  const u = (dx * mark.uPerX + dy * mark.uPerY) >> PIXEL_BITS;
  const v = (dx * mark.vPerX + dy * mark.vPerY) >> PIXEL_BITS;
  if (Math.abs(u) > ONE || v < -ONE || v > mark.topV || u * u + v * v > ONE * ONE) return false;
  const holeU = u - mark.holeU;
  const holeV = v - mark.holeV;
  return holeU * holeU + holeV * holeV >= mark.holeRadius * mark.holeRadius;
}

/** The last mark that covers a point lies on top. */
function paintAt(marks: readonly Mark[], x: number, y: number, brightness: number): number {
  for (let index = marks.length - 1; index >= 0; index--) {
    if (covers(marks[index], x, y)) return toneOf(marks[index].tones, brightness);
  }
  return TRANSPARENT;
}

/** `point` is on the unit ball, in the shape's own coordinates, as is `toLight`. */
export function surfaceColour(rig: Rig, pose: Pose, shape: Shape, point: Vector, toLight: Vector): number {
  const brightness = (point.x * toLight.x + point.y * toLight.y + point.z * toLight.z) >> FRACTION_BITS;
  if (point.z <= 0) return toneOf(shape.tones, brightness);

  const x = (point.x * shape.radii.x) >> FRACTION_BITS;
  const y = (point.y * shape.radii.y) >> FRACTION_BITS;
  let colour = TRANSPARENT;
  if (shape.hasFace) {
    colour = paintAt(rig.eyes[pose.eyes], x, y, brightness);
    if (colour === TRANSPARENT) colour = paintAt(rig.mouths[pose.mouth], x, y, brightness);
  }
  if (colour === TRANSPARENT) colour = paintAt(shape.marks, x, y, brightness);
  return colour === TRANSPARENT ? toneOf(shape.tones, brightness) : colour;
}
