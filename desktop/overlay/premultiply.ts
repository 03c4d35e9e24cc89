import { type Picture, wordsOf } from './window.ts';

/** Writes the picture as X11 and Windows want it: enlarged, one ARGB word a pixel, the colours multiplied by the alpha. */
export function premultiply(picture: Picture, argb: Int32Array): void {
  const { width, height, zoom = 1 } = picture;
  const words = wordsOf(picture);
  const stride = width * zoom;
  argb.fill(0);
  for (let y = 0; y < height; y++) {
    const rowStart = y * zoom * stride;
    for (let x = 0; x < width; x++) {
      const word = words[y * width + x];
      if (word >>> 24 === 0) continue;
      const pixel = toArgb(word);
      for (let down = 0, at = rowStart + x * zoom; down < zoom; down++, at += stride) {
        for (let across = 0; across < zoom; across++) argb[at + across] = pixel;
      }
    }
  }
}

function toArgb(word: number): number {
  const alpha = word >>> 24;
  if (alpha === 255) return (word & 0xff00_ff00) | ((word & 0xff) << 16) | ((word >> 16) & 0xff);
  return (alpha << 24) | (fade(word, alpha) << 16) | (fade(word >> 8, alpha) << 8) | fade(word >> 16, alpha);
}

function fade(lowByte: number, alpha: number): number {
  return (((lowByte & 0xff) * alpha + 127) / 255) | 0;
}
