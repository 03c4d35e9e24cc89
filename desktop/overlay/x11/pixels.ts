import type { Picture } from '../window.ts';

/** Writes the picture as a 32-bit visual wants it: one ARGB word a pixel, the colours multiplied by the alpha. */
export function premultiply({ rgba }: Picture, argb: Uint32Array): void {
  for (let pixel = 0, byte = 0; pixel < argb.length; pixel++, byte += 4) {
    const alpha = rgba[byte + 3];
    argb[pixel] =
      alpha === 0
        ? 0
        : (alpha << 24) |
          (scale(rgba[byte], alpha) << 16) |
          (scale(rgba[byte + 1], alpha) << 8) |
          scale(rgba[byte + 2], alpha);
  }
}

function scale(channel: number, alpha: number): number {
  return ((channel * alpha + 127) / 255) | 0;
}

/** The runs of visible pixels, row by row, laid out as XRectangles: x, y, width, height. */
export function visibleRuns({ width, height, rgba }: Picture): Int16Array {
  const runs: number[] = [];
  for (let y = 0; y < height; y++) {
    const firstAlpha = y * width * 4 + 3;
    for (let x = 0; x < width; x++) {
      const start = x;
      while (x < width && rgba[firstAlpha + x * 4] !== 0) x++;
      if (x > start) runs.push(start, y, x - start, 1);
    }
  }
  return new Int16Array(runs);
}
