import type { Rect } from '../base/picture/geometry.ts';
import { type Picture, wordsOf } from '../base/picture/picture.ts';

/** Pixels as X11 and Windows want them: enlarged, one ARGB word each, the colours multiplied by the alpha. */
export class ArgbImage {
  private last?: { words: Int32Array; zoom: number };

  constructor(readonly argb: Int32Array) {}

  /** Takes a picture of its size, and says which part has changed, if any. */
  update(picture: Picture): Rect | undefined {
    const { width, height, zoom = 1, touched } = picture;
    const words = wordsOf(picture);
    if (this.last?.zoom === zoom) {
      const before = this.last.words;
      return this.paint(picture, words, before, touched ?? differences(words, before));
    }
    this.argb.fill(0);
    const before = new Int32Array(words.length);
    this.last = { words: before, zoom };
    this.paint(picture, words, before, differences(words, before));
    return { x: 0, y: 0, width: width * zoom, height: height * zoom };
  }

  private paint(picture: Picture, words: Int32Array, before: Int32Array, indexes: number[]): Rect | undefined {
    if (indexes.length === 0) return undefined;
    const { width, zoom = 1 } = picture;
    const { argb } = this;
    const stride = width * zoom;
    let left = width;
    let right = 0;
    for (let next = 0; next < indexes.length; next++) {
      const index = indexes[next];
      const x = index % width;
      const pixel = toArgb(words[index]);
      before[index] = words[index];
      for (let down = 0, at = ((index - x) * zoom + x) * zoom; down < zoom; down++, at += stride) {
        for (let across = 0; across < zoom; across++) argb[at + across] = pixel;
      }
      if (x < left) left = x;
      if (x >= right) right = x + 1;
    }
    const top = Math.floor(indexes[0] / width);
    const bottom = Math.floor(indexes[indexes.length - 1] / width) + 1;
    return { x: left * zoom, y: top * zoom, width: (right - left) * zoom, height: (bottom - top) * zoom };
  }
}

function differences(words: Int32Array, before: Int32Array): number[] {
  const indexes: number[] = [];
  for (let index = 0; index < words.length; index++) if (words[index] !== before[index]) indexes.push(index);
  return indexes;
}

function toArgb(word: number): number {
  const alpha = word >>> 24;
  if (alpha === 0xff) return (word & 0xff00ff00) | ((word & 0xff) << 16) | ((word >> 16) & 0xff);
  return (alpha << 24) | (fade(word, alpha) << 16) | (fade(word >> 8, alpha) << 8) | fade(word >> 16, alpha);
}

function fade(lowByte: number, alpha: number): number {
  return (((lowByte & 0xff) * alpha + 127) / 255) | 0;
}
