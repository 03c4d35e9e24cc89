import { type Picture, type Rect, wordsOf } from './window.ts';

/** Pixels as X11 and Windows want them: enlarged, one ARGB word each, the colours multiplied by the alpha. */
export class ArgbImage {
  private last?: { words: Int32Array; zoom: number };

  constructor(readonly argb: Int32Array) {}

  /** Takes a picture of its size, and says which part has changed, if any. */
  update(picture: Picture): Rect | undefined {
    const { width, height, zoom = 1 } = picture;
    const words = wordsOf(picture);
    if (this.last?.zoom !== zoom) this.last = { words: words.map((word) => ~word), zoom };
    const before = this.last.words;
    const { argb } = this;
    const stride = width * zoom;
    let [left, top, right, bottom] = [width, height, 0, 0];
    for (let y = 0, index = 0; y < height; y++) {
      for (let x = 0; x < width; x++, index++) {
        if (words[index] === before[index]) continue;
        before[index] = words[index];
        const pixel = toArgb(words[index]);
        for (let down = 0, at = (y * stride + x) * zoom; down < zoom; down++, at += stride) {
          for (let across = 0; across < zoom; across++) argb[at + across] = pixel;
        }
        left = Math.min(left, x);
        right = Math.max(right, x + 1);
        top = Math.min(top, y);
        bottom = y + 1;
      }
    }
    if (right === 0) return undefined;
    return { x: left * zoom, y: top * zoom, width: (right - left) * zoom, height: (bottom - top) * zoom };
  }
}

function toArgb(word: number): number {
  const alpha = word >>> 24;
  return (alpha << 24) | (fade(word, alpha) << 16) | (fade(word >> 8, alpha) << 8) | fade(word >> 16, alpha);
}

function fade(lowByte: number, alpha: number): number {
  return (((lowByte & 0xff) * alpha + 127) / 255) | 0;
}
