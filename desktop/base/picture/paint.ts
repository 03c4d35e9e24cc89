import type { Canvas } from '../../../shared/canvas/canvas.ts';
import { newRasterBuffers } from '../../../shared/draw/raster-buffers.ts';
import { type Act, noAct } from '../../../shared/motion/act.ts';
import { type Look, msAtFrame } from '../../../shared/pet/look.ts';
import { frameWithin } from '../../../shared/rig/clip.ts';
import type { Rig } from '../../../shared/rig/rig.ts';
import { drawCharacter } from '../../../shared/sprite/draw-character.ts';
import { sheetFor } from '../../../shared/sprite/pack.ts';
import { frameShownAt } from '../../../shared/sprite/playback.ts';
import type { Character } from './character.ts';
import { newCanvas } from './rgba.ts';

const buffers = newRasterBuffers();
const NO_PACK = new Uint8Array(0);

/** A character alone, on transparency. */
function paint(rig: Rig | undefined, pack: Uint8Array, look: Look, size: number, act: Act): Canvas {
  const canvas = newCanvas(size, size);
  drawCharacter(canvas, buffers, rig, pack, look, act, { left: 0, top: 0, size });
  return canvas;
}

export function paintPet(rig: Rig, look: Look, size: number, act = noAct()): Canvas {
  return paint(rig, NO_PACK, look, size, act);
}

export function paintPack(pack: Uint8Array, look: Look, size: number, act = noAct()): Canvas {
  return paint(undefined, pack, look, size, act);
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
