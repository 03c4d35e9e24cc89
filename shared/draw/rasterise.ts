// Draws `buffers.solids` one row at a time: find the nearest shape for each pixel, colour it, then add the ink.

import type { Canvas } from '../canvas/canvas.ts';
import { FRACTION_BITS, ONE, PIXEL } from '../maths/fixed.ts';
import type { Vector } from '../maths/vector.ts';
import type { Pose } from '../rig/pose.ts';
import type { Rig, Shape } from '../rig/rig.ts';
import { isqrt } from '../runtime/integer.ts';
import { copy } from '../runtime/value.ts';
import { type RasterBuffers, ROW_CELLS, type Solid } from './raster-buffers.ts';
import { type Face, faceOf, surfaceColour } from './surface.ts';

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

/** Some columns of one row, ends included. There are none if `right` is less than `left`. */
interface Stretch {
  left: number;
  right: number;
}

function spanning(a: Stretch, b: Stretch): Stretch {
  return { left: Math.min(a.left, b.left), right: Math.max(a.right, b.right) };
}

/** `overwrite` takes any shape, which makes it too slow in TypeScript for every row of every solid. */
function setStretch(stretch: Stretch, to: Stretch): void {
  stretch.left = to.left;
  stretch.right = to.right;
}

/** The index of a row's first pixel in the band. Rows take turns in its three places. */
function bandStart(row: number): number {
  return ((row + 3) % 3) * ROW_CELLS + 1;
}

function moveBy(point: Vector, step: Vector, count: number): void {
  point.x += count * step.x;
  point.y += count * step.y;
  point.z += count * step.z;
}

/** Where the line of sight through a pixel passes nearest to the middle of the solid, in 65536ths. */
function nearestPoint(solid: Solid, column: number, row: number): Vector {
  const dx = column - solid.left;
  const dy = row - solid.top;
  return {
    x: solid.corner.x + dx * solid.perX.x + dy * solid.perY.x,
    y: solid.corner.y + dx * solid.perX.y + dy * solid.perY.y,
    z: solid.corner.z + dx * solid.perX.z + dy * solid.perY.z,
  };
}

/** The square of how far the surface stands above a nearest point. It is negative if the line of sight misses. */
function riseSquared(nearest: Vector): number {
  const x = nearest.x >> 4;
  const y = nearest.y >> 4;
  const z = nearest.z >> 4;
  return ONE * ONE - x * x - y * y - z * z;
}

/** Tries a box first, since far from a thin solid the squares would overflow. */
function meetsBall(nearest: Vector): boolean {
  const farthest = Math.max(Math.abs(nearest.x >> 4), Math.max(Math.abs(nearest.y >> 4), Math.abs(nearest.z >> 4)));
  return farthest <= ONE && riseSquared(nearest) >= 0;
}

/** The columns in which a row crosses a solid. It is convex, so they have no gaps. */
function crossing(solid: Solid, row: number): Stretch {
  const columns: Stretch = { left: solid.left, right: solid.right };
  const fromLeft = nearestPoint(solid, solid.left, row);
  const fromRight = nearestPoint(solid, solid.right, row);
  for (; columns.left <= columns.right && !meetsBall(fromLeft); columns.left++) moveBy(fromLeft, solid.perX, 1);
  for (; columns.right > columns.left && !meetsBall(fromRight); columns.right--) moveBy(fromRight, solid.perX, -1);
  return columns;
}

function traceSolid(buffers: RasterBuffers, index: number, row: number, columns: Stretch): void {
  const solid = buffers.solids.at(index);
  const start = bandStart(row);
  const nearest = nearestPoint(solid, columns.left, row);
  let nearestDepth =
    solid.cornerDepth + (columns.left - solid.left) * solid.depthPerX + (row - solid.top) * solid.depthPerY;

  for (let column = columns.left; column <= columns.right; column++) {
    const rise = isqrt(riseSquared(nearest));
    const depth = (nearestDepth + ((rise * solid.bulge) >> FRACTION_BITS)) >> DEPTH_SHIFT;
    moveBy(nearest, solid.perX, 1);
    nearestDepth += solid.depthPerX;
    if (buffers.owners[start + column] !== NOBODY && buffers.depths[start + column] >= depth) continue;
    buffers.owners[start + column] = index + 1;
    buffers.depths[start + column] = depth;
    buffers.rises[column] = rise;
  }
}

/** Finds the nearest solid for each pixel of a row, and returns a stretch that holds every pixel that has one. */
function traceRow(buffers: RasterBuffers, row: number, size: number): Stretch {
  const start = bandStart(row);
  buffers.owners.fill(NOBODY, start - 1, start + size + 1);
  const covered: Stretch = { left: size, right: -1 };
  for (let index = 0; index < buffers.solids.length; index++) {
    const solid = buffers.solids.at(index);
    if (row < solid.top || row > solid.bottom) continue;
    const columns = crossing(solid, row);
    if (columns.left > columns.right) continue;
    traceSolid(buffers, index, row, columns);
    setStretch(covered, spanning(covered, columns));
  }
  return covered;
}

/** Colours the pixels from `first` on while they have the same owner, and returns the column after them. */
function colourRun(buffers: RasterBuffers, face: Face, shapes: readonly Shape[], row: number, first: number): number {
  const start = bandStart(row);
  const owner = buffers.owners[start + first];
  const solid = buffers.solids.at(owner - 1);
  const shape = shapes[owner - 1];
  const nearest = nearestPoint(solid, first, row);
  let column = first;
  for (; buffers.owners[start + column] === owner; column++) {
    const rise = buffers.rises[column];
    const point: Vector = {
      x: (nearest.x >> 4) + ((solid.toViewer.x * rise) >> FRACTION_BITS),
      y: (nearest.y >> 4) + ((solid.toViewer.y * rise) >> FRACTION_BITS),
      z: (nearest.z >> 4) + ((solid.toViewer.z * rise) >> FRACTION_BITS),
    };
    buffers.colours[start + column] = surfaceColour(face, shape, point, solid.toLight);
    moveBy(nearest, solid.perX, 1);
  }
  return column;
}

function colourRow(buffers: RasterBuffers, face: Face, shapes: readonly Shape[], row: number, covered: Stretch): void {
  const start = bandStart(row);
  let column = covered.left;
  while (column <= covered.right) {
    column = buffers.owners[start + column] === NOBODY ? column + 1 : colourRun(buffers, face, shapes, row, column);
  }
}

/** Whether the outline of a neighbour with another owner falls on this cell. */
function casts(buffers: RasterBuffers, shapes: readonly Shape[], neighbour: number, cell: number): boolean {
  const theirs = buffers.owners[neighbour];
  const ours = buffers.owners[cell];
  if (theirs === NOBODY) return false;
  if (ours === NOBODY) return true;
  const shape = shapes[theirs - 1];
  if (shape.group === shapes[ours - 1].group) return false;
  const lead = buffers.depths[neighbour] - buffers.depths[cell];
  return lead > CLEARLY_NEARER || (shape.crisp && (lead > 0 || !shapes[ours - 1].crisp));
}

/** The columns of the square that fall on the canvas. */
function visibleColumns(canvas: Canvas, square: Square, mirrored: boolean): Stretch {
  const cutLeft = Math.max(-square.left, 0);
  const cutRight = Math.max(square.left + square.size - canvas.width, 0);
  return { left: mirrored ? cutRight : cutLeft, right: square.size - 1 - (mirrored ? cutLeft : cutRight) };
}

/** Puts a row on the canvas. `covered` holds every owned pixel of this row and of the two beside it. */
function inkRow(
  canvas: Canvas,
  buffers: RasterBuffers,
  ink: number,
  shapes: readonly Shape[],
  square: Square,
  mirrored: boolean,
  row: number,
  covered: Stretch,
): void {
  const y = square.top + row;
  if (row < 0 || y < 0 || y >= canvas.height) return;
  const visible = visibleColumns(canvas, square, mirrored);
  const last = Math.min(covered.right + 1, visible.right);
  const origin = y * canvas.width + square.left + (mirrored ? square.size - 1 : 0);
  const step = mirrored ? -1 : 1;
  const above = bandStart(row - 1);
  const here = bandStart(row);
  const below = bandStart(row + 1);
  for (let column = Math.max(covered.left - 1, visible.left); column <= last; column++) {
    const cell = here + column;
    const owner = buffers.owners[cell];
    const isInk =
      (buffers.owners[cell - 1] !== owner && casts(buffers, shapes, cell - 1, cell)) ||
      (buffers.owners[cell + 1] !== owner && casts(buffers, shapes, cell + 1, cell)) ||
      (buffers.owners[above + column] !== owner && casts(buffers, shapes, above + column, cell)) ||
      (buffers.owners[below + column] !== owner && casts(buffers, shapes, below + column, cell));
    if (isInk) canvas.pixels[origin + step * column] = ink;
    else if (owner !== NOBODY) canvas.pixels[origin + step * column] = buffers.colours[cell];
  }
}

export function rasterise(
  canvas: Canvas,
  buffers: RasterBuffers,
  rig: Rig,
  shapes: readonly Shape[],
  pose: Pose,
  square: Square,
  mirrored: boolean,
): void {
  const face = faceOf(rig, pose);
  const lastRow: Stretch = { left: square.size, right: -1 };
  const lastTwoRows = copy(lastRow);
  for (let row = -1; row <= square.size; row++) {
    const covered = traceRow(buffers, row, square.size);
    colourRow(buffers, face, shapes, row, covered);
    // Ink needs the rows on both sides, so it runs one behind.
    inkRow(canvas, buffers, rig.ink, shapes, square, mirrored, row - 1, spanning(lastTwoRows, covered));
    setStretch(lastTwoRows, spanning(lastRow, covered));
    setStretch(lastRow, covered);
  }
}
