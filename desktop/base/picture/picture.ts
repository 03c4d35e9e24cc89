/** Rows from the top, four bytes a pixel, alpha not premultiplied. */
export interface Picture {
  width: number;
  height: number;
  rgba: Uint8Array;
  /** How many times a window enlarges it, if at all. */
  zoom?: number;
  /** If it is known: the only pixels that differ from the picture shown before, counted along the rows, in order. */
  touched?: number[];
}

export function shownSize({ width, height, zoom = 1 }: Picture): { width: number; height: number } {
  return { width: width * zoom, height: height * zoom };
}

/** Each pixel as one little-endian word, with the alpha on top. */
export function wordsOf({ rgba }: Picture): Int32Array {
  return new Int32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);
}
