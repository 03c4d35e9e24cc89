// Draws the easel's solids one row at a time: find the nearest shape for each pixel, colour it, then add the ink.
import { FRACTION_BITS, ONE, PIXEL, PIXEL_BITS } from '../maths/fixed.ts';
import type { Vector } from '../maths/vector.ts';
import type { Pose } from '../motion/pose.ts';
import { isqrt, mulShift } from '../runtime/integer.ts';
import { type Canvas, plot } from './canvas.ts';
import { type Easel, ROW_CELLS, type Solid } from './easel.ts';
import type { Rig, Shape } from './rig.ts';
import { surfaceColour } from './surface.ts';

/** Depths are stored in 64ths of a pixel, to fit 16 bits. */
const DEPTH_SHIFT = 2;
const CLEARLY_NEARER = (2 * PIXEL) >> DEPTH_SHIFT;
const NOBODY = 0;

/** The square of a canvas that the pet is drawn in. */
export interface Square {
  left: number;
  top: number;
  size: number;
}

/** The index of a row's first pixel in the band. Rows take turns in its three places. */
function bandStart(row: number): number {
  return ((row + 3) % 3) * ROW_CELLS + 1;
}

function offsetFrom(middle: number, pixel: number): number {
  return pixel * PIXEL + (PIXEL >> 1) - middle;
}

/** Where the line of sight through a pixel passes nearest to the middle of the solid, in 65536ths. */
function nearestPoint(solid: Solid, column: number, row: number): Vector {
  const dx = offsetFrom(solid.x, column);
  const dy = offsetFrom(solid.y, row);
  return {
    x: mulShift(solid.perX.x, dx, PIXEL_BITS) + mulShift(solid.perY.x, dy, PIXEL_BITS),
    y: mulShift(solid.perX.y, dx, PIXEL_BITS) + mulShift(solid.perY.y, dy, PIXEL_BITS),
    z: mulShift(solid.perX.z, dx, PIXEL_BITS) + mulShift(solid.perY.z, dy, PIXEL_BITS),
  };
}

function traceSolid(easel: Easel, index: number, row: number): void {
  const solid = easel.solids.at(index);
  const start = bandStart(row);
  const first = nearestPoint(solid, solid.left, row);
  const firstDepth =
    solid.depth +
    mulShift(solid.depthPerX, offsetFrom(solid.x, solid.left), PIXEL_BITS) +
    mulShift(solid.depthPerY, offsetFrom(solid.y, row), PIXEL_BITS);

  for (let column = solid.left; column <= solid.right; column++) {
    const steps = column - solid.left;
    const x = (first.x + steps * solid.perX.x) >> 4;
    const y = (first.y + steps * solid.perX.y) >> 4;
    const z = (first.z + steps * solid.perX.z) >> 4;
    if (Math.abs(x) > ONE || Math.abs(y) > ONE || Math.abs(z) > ONE) continue;
    const inside = ONE * ONE - x * x - y * y - z * z;
    if (inside < 0) continue;

    const rise = isqrt(inside);
    const depth = (firstDepth + steps * solid.depthPerX + ((rise * solid.bulge) >> FRACTION_BITS)) >> DEPTH_SHIFT;
    if (easel.owners[start + column] !== NOBODY && easel.depths[start + column] >= depth) continue;
    easel.owners[start + column] = index + 1;
    easel.depths[start + column] = depth;
    easel.rises[column] = rise;
  }
}

function colourRow(easel: Easel, rig: Rig, shapes: readonly Shape[], pose: Pose, row: number, size: number): void {
  const start = bandStart(row);
  for (let column = 0; column < size; column++) {
    const owner = easel.owners[start + column];
    if (owner === NOBODY) continue;
    const solid = easel.solids.at(owner - 1);
    const rise = easel.rises[column];
    const point = nearestPoint(solid, column, row);
    point.x = (point.x >> 4) + ((solid.toViewer.x * rise) >> FRACTION_BITS);
    point.y = (point.y >> 4) + ((solid.toViewer.y * rise) >> FRACTION_BITS);
    point.z = (point.z >> 4) + ((solid.toViewer.z * rise) >> FRACTION_BITS);
    easel.colours[start + column] = surfaceColour(rig, pose, shapes[owner - 1], point, solid.toLight);
  }
}

/** Whether a neighbour's outline falls on this cell. */
function casts(easel: Easel, rig: Rig, shapes: readonly Shape[], neighbour: number, cell: number): boolean {
  const theirs = easel.owners[neighbour];
  const ours = easel.owners[cell];
  if (theirs === ours || theirs === NOBODY) return false;
  if (ours === NOBODY) return true;
  const shape = shapes[theirs - 1];
  if (shape.group === shapes[ours - 1].group) return false;
  const lead = easel.depths[neighbour] - easel.depths[cell];
  return lead > CLEARLY_NEARER || (shape.crisp && (lead > 0 || !shapes[ours - 1].crisp));
}

function inkRow(
  canvas: Canvas,
  easel: Easel,
  rig: Rig,
  shapes: readonly Shape[],
  square: Square,
  mirrored: boolean,
  row: number,
): void {
  const above = bandStart(row - 1);
  const here = bandStart(row);
  const below = bandStart(row + 1);
  for (let column = 0; column < square.size; column++) {
    const cell = here + column;
    const owner = easel.owners[cell];
    const isEdge =
      easel.owners[cell - 1] !== owner ||
      easel.owners[cell + 1] !== owner ||
      easel.owners[above + column] !== owner ||
      easel.owners[below + column] !== owner;
    const isInk =
      isEdge &&
      (casts(easel, rig, shapes, cell - 1, cell) ||
        casts(easel, rig, shapes, cell + 1, cell) ||
        casts(easel, rig, shapes, above + column, cell) ||
        casts(easel, rig, shapes, below + column, cell));
    if (owner === NOBODY && !isInk) continue;
    const x = square.left + (mirrored ? square.size - 1 - column : column);
    plot(canvas, x, square.top + row, isInk ? rig.ink : easel.colours[cell]);
  }
}

export function rasterise(
  canvas: Canvas,
  easel: Easel,
  rig: Rig,
  shapes: readonly Shape[],
  pose: Pose,
  square: Square,
  mirrored: boolean,
): void {
  for (let row = -1; row <= square.size; row++) {
    const start = bandStart(row);
    easel.owners.fill(NOBODY, start - 1, start + square.size + 1);
    for (let index = 0; index < easel.solids.length; index++) {
      const solid = easel.solids.at(index);
      if (row >= solid.top && row <= solid.bottom) traceSolid(easel, index, row);
    }
    colourRow(easel, rig, shapes, pose, row, square.size);
    // Ink needs the rows on both sides, so it runs one behind.
    if (row > 0) inkRow(canvas, easel, rig, shapes, square, mirrored, row - 1);
  }
}
