import { fillBox, rgb } from '../../../../shared/canvas/canvas.ts';
import { FLOOR_PIXELS } from '../../../../shared/draw/project.ts';
import { PET_SIZE } from '../../../../shared/spec/screen.ts';
import { newCanvas } from '../../../base/picture/rgba.ts';
import type { Reel } from './reel.ts';

const SQUARES = 4;
const COLOURS = [rgb(255, 0, 255), rgb(40, 40, 40)];

/** A chequered block on the floor, which nobody would take for the pet's own art. */
export function placeholderReel(side: number): Reel {
  const square = Math.floor(side / 2 / SQUARES);
  const size = square * SQUARES;
  const canvas = newCanvas(size, size);
  for (let y = 0; y < SQUARES; y++) {
    for (let x = 0; x < SQUARES; x++) fillBox(canvas, x * square, y * square, square, square, COLOURS[(x + y) % 2]);
  }
  const left = Math.floor((side - size) / 2);
  const top = Math.round((side * (PET_SIZE - FLOOR_PIXELS)) / PET_SIZE) - size;
  return { playback: 'loop', motion: 'bob', frames: [{ lengthMs: 1000, left, top, canvas }] };
}
