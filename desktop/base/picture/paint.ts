import type { Canvas } from '../../../shared/canvas/canvas.ts';
import { SPRITE_EFFECTS } from '../../../shared/characters/sprite-effects.ts';
import { drawPet } from '../../../shared/draw/draw-pet.ts';
import { newRasterBuffers } from '../../../shared/draw/raster-buffers.ts';
import { noAct } from '../../../shared/motion/act.ts';
import { type Look, msAtFrame } from '../../../shared/pet/look.ts';
import { frameWithin } from '../../../shared/rig/clip.ts';
import type { Rig } from '../../../shared/rig/rig.ts';
import { drawSpritePet } from '../../../shared/sprite/draw-sprite.ts';
import { sheetFor } from '../../../shared/sprite/pack.ts';
import { frameShownAt } from '../../../shared/sprite/playback.ts';
import type { Character } from './character.ts';
import { newCanvas } from './rgba.ts';

const buffers = newRasterBuffers();

/** A rig alone, on transparency. */
export function paintPet(rig: Rig, look: Look, size: number, act = noAct()): Canvas {
  const canvas = newCanvas(size, size);
  drawPet(canvas, buffers, rig, look, act, { left: 0, top: 0, size });
  return canvas;
}

export function paintPack(pack: Uint8Array, look: Look, size: number, act = noAct()): Canvas {
  const canvas = newCanvas(size, size);
  drawSpritePet(canvas, pack, SPRITE_EFFECTS, look, act, { left: 0, top: 0, size });
  return canvas;
}

export function paintCharacter(character: Character, look: Look, size: number, act = noAct()): Canvas {
  return character.kind === 'rig'
    ? paintPet(character.rig, look, size, act)
    : paintPack(character.pack, look, size, act);
}

/** Which of the character's own frames a look shows. */
export function frameShown(character: Character, { state, frame }: Look): number {
  if (character.kind === 'rig') return frameWithin(character.rig.clips[state], frame);
  return frameShownAt(character.pack, sheetFor(character.pack, state), msAtFrame(frame));
}
