import type { Canvas } from '../canvas/canvas.ts';
import { RIGS } from '../characters/rigs.ts';
import type { RasterBuffers } from '../draw/raster-buffers.ts';
import type { Square } from '../draw/rasterise.ts';
import type { Act } from '../motion/act.ts';
import type { Look } from '../pet/look.ts';
import { bytesOf } from '../runtime/text.ts';
import { CHARACTER_NAMES, type CharacterId } from '../spec/characters.ts';
import { drawCharacter } from '../sprite/draw-character.ts';

/** The device's character: a built-in rig, unless it has a pack. */
export interface CharacterView {
  builtIn: CharacterId;
  pack: Readonly<Uint8Array>;
  name: string;
}

export function builtInCharacter(builtIn: CharacterId): CharacterView {
  return { builtIn, pack: bytesOf(''), name: CHARACTER_NAMES[builtIn] };
}

export function drawCharacterView(
  canvas: Canvas,
  buffers: RasterBuffers,
  { builtIn, pack }: CharacterView,
  look: Look,
  act: Act,
  square: Square,
): void {
  drawCharacter(canvas, buffers, pack.length === 0 ? RIGS[builtIn] : undefined, pack, look, act, square);
}
