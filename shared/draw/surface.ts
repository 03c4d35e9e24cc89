// The colour of one point on a shape.

import { TRANSPARENT } from '../canvas/canvas.ts';
import { FRACTION_BITS, ONE, PIXEL_BITS } from '../maths/fixed.ts';
import type { Vector } from '../maths/vector.ts';
import type { Pose } from '../rig/pose.ts';
import type { Mark, Rig, Shape, Tones } from '../rig/rig.ts';

/** How squarely the surface faces the light where its tone changes. */
const LIGHT_ABOVE = 3850;
const SHADOW_BELOW = 700;
/** Beyond the edge of any shape. */
const FAR = 1 << 30;

/** Marks, and a box that holds them all, so that one test rules them out for most pixels. */
export interface Feature {
  marks: readonly Mark[];
  left: number;
  right: number;
  bottom: number;
  top: number;
}

export interface Face {
  eyes: Feature;
  mouth: Feature;
}

function featureOf(marks: readonly Mark[]): Feature {
  const feature: Feature = { marks, left: FAR, right: -FAR, bottom: FAR, top: -FAR };
  for (const mark of marks) {
    feature.left = Math.min(feature.left, mark.x - mark.reachX);
    feature.right = Math.max(feature.right, mark.x + mark.reachX);
    feature.bottom = Math.min(feature.bottom, mark.y - mark.reachY);
    feature.top = Math.max(feature.top, mark.y + mark.reachY);
  }
  return feature;
}

export function faceOf(rig: Rig, pose: Pose): Face {
  return { eyes: featureOf(rig.eyes[pose.eyes]), mouth: featureOf(rig.mouths[pose.mouth]) };
}

function toneOf(tones: Tones, brightness: number): number {
  if (brightness > LIGHT_ABOVE) return tones.light;
  return brightness < SHADOW_BELOW ? tones.shadow : tones.body;
}

function covers(mark: Mark, x: number, y: number): boolean {
  const dx = x - mark.x;
  const dy = y - mark.y;
  if (Math.abs(dy) > mark.reachY || Math.abs(dx) > mark.reachX) return false;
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

function isNear(feature: Feature, x: number, y: number): boolean {
  return y >= feature.bottom && y <= feature.top && x >= feature.left && x <= feature.right;
}

/** `point` is on the unit ball, in the shape's own coordinates, as is `toLight`. */
export function surfaceColour(face: Face, shape: Shape, point: Vector, toLight: Vector): number {
  const brightness = (point.x * toLight.x + point.y * toLight.y + point.z * toLight.z) >> FRACTION_BITS;
  if (point.z <= 0) return toneOf(shape.tones, brightness);

  const x = (point.x * shape.radii.x) >> FRACTION_BITS;
  const y = (point.y * shape.radii.y) >> FRACTION_BITS;
  let colour = TRANSPARENT;
  if (shape.hasFace) {
    if (isNear(face.eyes, x, y)) colour = paintAt(face.eyes.marks, x, y, brightness);
    if (colour === TRANSPARENT && isNear(face.mouth, x, y)) colour = paintAt(face.mouth.marks, x, y, brightness);
  }
  if (colour === TRANSPARENT) colour = paintAt(shape.marks, x, y, brightness);
  return colour === TRANSPARENT ? toneOf(shape.tones, brightness) : colour;
}
