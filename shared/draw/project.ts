// Turns a posed rig into what the viewer sees of each shape.
import { DEGREE, nearestPixel, ONE, PIXEL, PIXEL_BITS, times } from '../maths/fixed.ts';
import { combined, dot, rotated, rotationBy, scaled, sum, type Vector } from '../maths/vector.ts';
import { BONES, PARENT_OF, type Pose } from '../rig/pose.ts';
import type { Rig, Shape } from '../rig/rig.ts';
import { div, isqrt, mulShift } from '../runtime/integer.ts';
import { copy, overwrite } from '../runtime/value.ts';
import { PET_SIZE } from '../spec/screen.ts';
import type { Joint, RasterBuffers, Solid } from './raster-buffers.ts';

/** The view: turned a little to the left, then tipped forward. */
export const VIEW_TURN = -18 * DEGREE;
export const VIEW_TIP = 6 * DEGREE;
/** A unit vector to the upper left, in front. */
const TO_LIGHT: Vector = { x: -1843, y: 2662, z: 2507 };
/** The floor lies this far above the foot of the pet's square. */
export const FLOOR_PIXELS = 6;

/** How lengths in the rig become pixels of the picture. */
export interface Lens {
  size: number;
  zoomX: number;
  zoomY: number;
}

/** `height` is the fraction by which the picture is squashed or stretched. */
export function lensFor(size: number, height: number): Lens {
  const zoom = div(size * ONE, PET_SIZE);
  return { size, zoomX: times(zoom, ONE + div(ONE - height, 2)), zoomY: times(zoom, height) };
}

/** From the picture's left edge, in 256ths of a pixel. */
export function viewX(lens: Lens, at: Vector): number {
  return div(lens.size * PIXEL, 2) + times(at.x, lens.zoomX);
}

/** From the picture's top edge, in 256ths of a pixel. */
export function viewY(lens: Lens, at: Vector): number {
  return div(lens.size * (PET_SIZE - FLOOR_PIXELS) * PIXEL, PET_SIZE) - times(at.y, lens.zoomY);
}

export function placeJoints(buffers: RasterBuffers, rig: Rig, pose: Pose): void {
  for (const bone of BONES) {
    const joint = buffers.joints[bone];
    if (bone === 'floor') {
      // Turning the floor is how a camera goes round.
      const turn: Vector = { x: 0, y: VIEW_TURN + pose.turns.floor.y, z: 0 };
      const tip: Vector = { x: VIEW_TIP + pose.turns.floor.x, y: 0, z: 0 };
      overwrite(joint.turn, combined(rotationBy(turn), rotationBy(tip)));
      continue;
    }
    const parent = buffers.joints[PARENT_OF[bone]];
    overwrite(joint.at, sum(parent.at, rotated(rig.joints[bone], parent.turn)));
    // The shift is as the viewer sees it, so that a hop goes straight up.
    if (bone === 'root') overwrite(joint.at, sum(joint.at, pose.shift));
    overwrite(joint.turn, combined(rotationBy(pose.turns[bone]), parent.turn));
  }
}

/** What one pixel along an axis of the view is in the shape's own coordinates, in 65536ths. */
function ballStep(axis: Vector, radii: Vector, zoom: number): Vector {
  const perPixel = div(16 * PIXEL * ONE, zoom);
  return {
    x: div(axis.x * perPixel, radii.x),
    y: div(axis.y * perPixel, radii.y),
    z: div(axis.z * perPixel, radii.z),
  };
}

/** Half the width of the ellipsoid along an axis of the view. */
function reachAlong(axis: Vector, radii: Vector): number {
  const x = times(radii.x, axis.x);
  const y = times(radii.y, axis.y);
  const z = times(radii.z, axis.z);
  return isqrt(x * x + y * y + z * z) + 1;
}

function lengthOf(step: Vector): number {
  return isqrt(mulShift(step.x, step.x, 6) + mulShift(step.y, step.y, 6) + mulShift(step.z, step.z, 6)) << 3;
}

/** A face moves by whole pixels, so that its eyes keep their shape and stay alike. */
function settled(shape: Shape, place: number): number {
  return shape.hasFace ? nearestPixel(place) * PIXEL : place;
}

/** From a place in the picture to the middle of a pixel. */
function offsetFrom(place: number, pixel: number): number {
  return pixel * PIXEL + (PIXEL >> 1) - place;
}

/** What builds up over an offset in the picture, at these rates for each pixel. */
function changeOver(dx: number, dy: number, perX: number, perY: number): number {
  return mulShift(perX, dx, PIXEL_BITS) + mulShift(perY, dy, PIXEL_BITS);
}

function solidOf(shape: Shape, joint: Joint, lens: Lens): Solid {
  const middle = sum(joint.at, rotated(shape.at, joint.turn));
  const turn = combined(shape.turn, joint.turn);
  // The view's axes, in the shape's own directions.
  const right: Vector = { x: turn.x.x, y: turn.y.x, z: turn.z.x };
  const down: Vector = { x: -turn.x.y, y: -turn.y.y, z: -turn.z.y };
  const near: Vector = { x: turn.x.z, y: turn.y.z, z: turn.z.z };

  const stepX = ballStep(right, shape.radii, lens.zoomX);
  const stepY = ballStep(down, shape.radii, lens.zoomY);
  const stepZ = ballStep(near, shape.radii, ONE);
  const lengthZ = lengthOf(stepZ);
  const toViewer: Vector = {
    x: div(stepZ.x * ONE, lengthZ),
    y: div(stepZ.y * ONE, lengthZ),
    z: div(stepZ.z * ONE, lengthZ),
  };
  const alongX = dot(stepX, toViewer);
  const alongY = dot(stepY, toViewer);
  const perX = sum(stepX, scaled(toViewer, -alongX));
  const perY = sum(stepY, scaled(toViewer, -alongY));
  const depthPerX = div(-alongX * PIXEL, lengthZ);
  const depthPerY = div(-alongY * PIXEL, lengthZ);

  const x = settled(shape, viewX(lens, middle));
  const y = settled(shape, viewY(lens, middle));
  const reachX = times(reachAlong(right, shape.radii), lens.zoomX);
  const reachY = times(reachAlong(down, shape.radii), lens.zoomY);
  const left = Math.max((x - reachX) >> PIXEL_BITS, 0);
  const top = (y - reachY) >> PIXEL_BITS;
  const dx = offsetFrom(x, left);
  const dy = offsetFrom(y, top);
  return {
    left,
    right: Math.min((x + reachX) >> PIXEL_BITS, lens.size - 1),
    top,
    bottom: (y + reachY) >> PIXEL_BITS,
    corner: {
      x: changeOver(dx, dy, perX.x, perY.x),
      y: changeOver(dx, dy, perX.y, perY.y),
      z: changeOver(dx, dy, perX.z, perY.z),
    },
    perX: copy(perX),
    perY: copy(perY),
    toViewer: copy(toViewer),
    toLight: { x: dot(turn.x, TO_LIGHT), y: dot(turn.y, TO_LIGHT), z: dot(turn.z, TO_LIGHT) },
    cornerDepth: middle.z + changeOver(dx, dy, depthPerX, depthPerY),
    depthPerX,
    depthPerY,
    bulge: div(ONE * 16 * PIXEL, lengthZ),
  };
}

/** Fills `buffers.solids` from the joints that are already placed. */
export function placeSolids(buffers: RasterBuffers, shapes: readonly Shape[], lens: Lens): void {
  buffers.solids.clear();
  for (const shape of shapes) buffers.solids.push(solidOf(shape, buffers.joints[shape.bone], lens));
}
