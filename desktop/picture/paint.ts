import { type Canvas, TRANSPARENT } from '../../shared/draw/canvas.ts';
import { drawPet } from '../../shared/draw/draw-pet.ts';
import { newEasel } from '../../shared/draw/easel.ts';
import type { Rig } from '../../shared/draw/rig.ts';
import type { Look } from '../../shared/pet/look.ts';
import type { Picture } from '../overlay/window.ts';

const easel = newEasel();

export function newCanvas(width: number, height: number): Canvas {
  return { pixels: new Uint16Array(width * height), width, height };
}

/** The pet alone, on transparency. */
export function paintPet(rig: Rig, look: Look, size: number): Canvas {
  const canvas = newCanvas(size, size);
  drawPet(canvas, easel, rig, look, { left: 0, top: 0, size });
  return canvas;
}

/** Widens RGB565 to RGBA, with each pixel drawn `zoom` times as wide and high. */
export function toPicture(canvas: Canvas, zoom = 1, alpha = 255): Picture {
  const width = canvas.width * zoom;
  const height = canvas.height * zoom;
  const words = new Uint32Array(width * height);
  for (let y = 0; y < canvas.height; y++) {
    const start = y * zoom * width;
    for (let x = 0; x < canvas.width; x++) {
      const colour = canvas.pixels[y * canvas.width + x];
      if (colour !== TRANSPARENT) words.fill(rgbaWord(colour, alpha), start + x * zoom, start + (x + 1) * zoom);
    }
    for (let line = 1; line < zoom; line++) words.copyWithin(start + line * width, start, start + width);
  }
  return { width, height, rgba: new Uint8Array(words.buffer) };
}

/** Little-endian, as every system that Node runs a desktop on is. Top bits repeat below, so white stays white. */
function rgbaWord(colour: number, alpha: number): number {
  const red = ((colour >> 8) & 0xf8) | (colour >> 13);
  const green = ((colour >> 3) & 0xfc) | ((colour >> 9) & 0x03);
  const blue = ((colour << 3) & 0xf8) | ((colour >> 2) & 0x07);
  return (alpha << 24) | (blue << 16) | (green << 8) | red;
}
