import { div } from '../runtime/integer.ts';
import { type Canvas, plot, TRANSPARENT } from './canvas.ts';

/** A small picture, drawn pixel by pixel. */
export interface Stamp {
  width: number;
  height: number;
  /** It is a letter or a sign, and would be wrong in a mirror. */
  lettered: boolean;
  pixels: Readonly<Uint16Array>;
}

/** Where a stamp goes. It is stretched to fit. */
export interface StampBox {
  left: number;
  top: number;
  width: number;
  height: number;
  mirrored: boolean;
}

export function drawStamp(canvas: Canvas, stamp: Stamp, box: StampBox): void {
  const flips = box.mirrored && !stamp.lettered;
  for (let y = 0; y < box.height; y++) {
    const row = div(y * stamp.height, box.height) * stamp.width;
    for (let x = 0; x < box.width; x++) {
      const colour = stamp.pixels[row + div(x * stamp.width, box.width)];
      if (colour !== TRANSPARENT) plot(canvas, box.left + (flips ? box.width - 1 - x : x), box.top + y, colour);
    }
  }
}
