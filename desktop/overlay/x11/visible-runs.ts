import type { Picture } from '../window.ts';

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
