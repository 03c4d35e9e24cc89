import type { Canvas } from '../canvas/canvas.ts';
import { drawStamp } from '../canvas/stamp.ts';
import { clamp, mix, nearestPixel, ONE } from '../maths/fixed.ts';
import { sum, type Vector } from '../maths/vector.ts';
import type { Prop, Waypoint } from '../rig/clip.ts';
import { div } from '../runtime/integer.ts';
import { PET_SIZE } from '../spec/screen.ts';
import { type Lens, viewX, viewY } from './project.ts';
import type { Square } from './rasterise.ts';

/** How the props of one picture reach the canvas. */
export interface PropView {
  square: Square;
  lens: Lens;
  mirrored: boolean;
}

/** The frame must lie within the path. */
function pointOnPath(path: readonly Waypoint[], frame: number): Vector {
  let index = 0;
  while (path[index].frame < frame) index++;
  const to = path[index];
  if (to.frame === frame) return { x: to.x, y: to.y, z: 0 };
  const from = path[index - 1];
  const fraction = div((frame - from.frame) * ONE, to.frame - from.frame);
  return { x: mix(from.x, to.x, fraction), y: mix(from.y, to.y, fraction), z: 0 };
}

/** Where one side of a prop begins. A prop that would be cut off stops short of the square's edge. */
function startWithin(size: number, middle: number, length: number): number {
  return clamp(nearestPixel(middle) - div(length, 2), 1, size - 1 - length);
}

/** Draws a prop if it shows on this frame. Its path is measured from `origin`. */
export function drawProp(canvas: Canvas, view: PropView, prop: Prop, origin: Vector, frame: number): void {
  if (frame < prop.path[0].frame || frame > prop.path[prop.path.length - 1].frame) return;
  const at = sum(origin, pointOnPath(prop.path, frame));
  const size = view.square.size;
  const width = div(prop.stamp.width * size, PET_SIZE);
  const height = div(prop.stamp.height * size, PET_SIZE);
  const left = startWithin(size, viewX(view.lens, at), width);
  drawStamp(canvas, prop.stamp, {
    left: view.square.left + (view.mirrored ? size - left - width : left),
    top: view.square.top + startWithin(size, viewY(view.lens, at), height),
    width,
    height,
    mirrored: view.mirrored,
  });
}
