import type { Picture } from './window.ts';

/** Writes the picture as X11 and Windows want it: one ARGB word a pixel, the colours multiplied by the alpha. */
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
