import { type Rotation, rotationBy, type Vector } from '../maths/vector.ts';
import { BONES, type Bone } from '../rig/pose.ts';
import { MAX_SHAPES } from '../rig/rig.ts';
import { List } from '../runtime/list.ts';
import { recordOf, type Sized } from '../runtime/value.ts';

/** The largest square that a rig can be drawn in. */
export const MAX_RIG_SIZE = 256;

/** A row has a spare cell at each end, so that every pixel has neighbours. */
export const ROW_CELLS = MAX_RIG_SIZE + 2;
const BAND_CELLS = 3 * ROW_CELLS;

/** A bone as the viewer sees it. */
export interface Joint {
  at: Vector;
  turn: Rotation;
}

/**
 * A shape as the viewer sees it. In its own coordinates it is the unit ball, and the line of sight through a pixel
 * passes nearest to its middle at `corner + perX * dx + perY * dy`, where dx and dy count pixels from `left` and `top`.
 */
export interface Solid {
  /** The pixels that it can cover, ends included. */
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** In 65536ths. */
  corner: Vector;
  perX: Vector;
  perY: Vector;
  /** The unit vectors towards the viewer and towards the light. */
  toViewer: Vector;
  toLight: Vector;
  /** The depth of that nearest point, how it changes with dx and dy, and what the ball's radius adds to it. */
  cornerDepth: number;
  depthPerX: number;
  depthPerY: number;
  bulge: number;
}

/** The rasteriser's working memory. It holds three rows rather than a frame, because the device has little to spare. */
export interface RasterBuffers {
  joints: Record<Bone, Joint>;
  solids: List<Solid, typeof MAX_SHAPES>;
  /** For each cell of the band: one more than the index of the nearest shape, or 0, and that shape's depth and colour. */
  owners: Sized<Uint8Array, typeof BAND_CELLS>;
  depths: Sized<Int16Array, typeof BAND_CELLS>;
  colours: Sized<Uint16Array, typeof BAND_CELLS>;
  /** For the newest row: how far the surface stands above the line of sight's nearest point, as a fraction. */
  rises: Sized<Int16Array, typeof ROW_CELLS>;
}

export function newRasterBuffers(): RasterBuffers {
  const joint: Joint = { at: { x: 0, y: 0, z: 0 }, turn: rotationBy({ x: 0, y: 0, z: 0 }) };
  return {
    joints: recordOf(BONES, joint),
    solids: new List(MAX_SHAPES),
    owners: new Uint8Array(BAND_CELLS),
    depths: new Int16Array(BAND_CELLS),
    colours: new Uint16Array(BAND_CELLS),
    rises: new Int16Array(ROW_CELLS),
  };
}
