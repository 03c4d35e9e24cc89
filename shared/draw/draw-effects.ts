// Pats, treats and the weather, for a character that has no skeleton to show them on.

import type { Canvas } from '../canvas/canvas.ts';
import { ONE } from '../maths/fixed.ts';
import { type Look, NO_FRAME } from '../pet/look.ts';
import type { Prop } from '../rig/clip.ts';
import type { Effects, PropLoop } from '../rig/effects.ts';
import { copy } from '../runtime/value.ts';
import { drawProp, type PropView } from './draw-prop.ts';
import { lensFor } from './project.ts';
import type { Square } from './rasterise.ts';

function drawFromFloor(canvas: Canvas, view: PropView, props: readonly Prop[], frame: number): void {
  for (const prop of props) drawProp(canvas, view, prop, { x: 0, y: 0, z: 0 }, frame);
}

function drawLoop(canvas: Canvas, view: PropView, loop: PropLoop, frame: number): void {
  if (frame !== NO_FRAME) drawFromFloor(canvas, view, loop.props, frame % loop.frames);
}

/** Draws over the character. Nothing is mirrored, so the accessory stays where it stands when the pet turns. */
export function drawEffects(canvas: Canvas, effects: Effects, look: Look, square: Square): void {
  const view: PropView = { square: copy(square), lens: lensFor(square.size, ONE), mirrored: false };
  drawFromFloor(canvas, view, effects.accessories[look.accessory], 0);
  drawLoop(canvas, view, effects.crumbs, look.crumbsFrame);
  drawLoop(canvas, view, effects.hearts, look.heartsFrame);
}
