import { type Picture, wordsOf } from '../window.ts';

/** The runs of visible pixels as they are shown, row by row, laid out as XRectangles: x, y, width, height. */
export function visibleRuns(picture: Picture): Int16Array {
  const { width, height, zoom = 1 } = picture;
  const words = wordsOf(picture);
  const runs: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const start = x;
      while (x < width && words[y * width + x] >>> 24 !== 0) x++;
      if (x > start) runs.push(start * zoom, y * zoom, (x - start) * zoom, zoom);
    }
  }
  return new Int16Array(runs);
}
