import type { Canvas } from '../canvas/canvas.ts';
import { SPRITE_EFFECTS } from '../characters/sprite-effects.ts';
import { drawPet } from '../draw/draw-pet.ts';
import type { RasterBuffers } from '../draw/raster-buffers.ts';
import type { Square } from '../draw/rasterise.ts';
import type { Act } from '../motion/act.ts';
import type { Look } from '../pet/look.ts';
import type { Rig } from '../rig/rig.ts';
import { drawSpritePet } from './draw-sprite.ts';

/** A character of either sort: its rig if it has one, and otherwise its pack of sprites. */
export function drawCharacter(
  canvas: Canvas,
  buffers: RasterBuffers,
  rig: Rig | undefined,
  pack: Readonly<Uint8Array>,
  look: Look,
  act: Act,
  square: Square,
): void {
  if (rig) drawPet(canvas, buffers, rig, look, act, square);
  else drawSpritePet(canvas, pack, SPRITE_EFFECTS, look, act, square);
}
