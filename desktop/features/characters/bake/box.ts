import type { Rect } from '../../../base/picture/geometry.ts';

/** The least box that holds every painted pixel, if there are any. */
export function boxAround(
  width: number,
  height: number,
  isPainted: (x: number, y: number) => boolean,
): Rect | undefined {
  let [left, right, top, bottom] = [width, -1, height, -1];
  for (let y = 0; y < height; y++) {
    let first = 0;
    while (first < width && !isPainted(first, y)) first++;
    if (first === width) continue;
    let last = width - 1;
    while (last > right && !isPainted(last, y)) last--;
    left = Math.min(left, first);
    right = last;
    top = Math.min(top, y);
    bottom = y;
  }
  return bottom < 0 ? undefined : { x: left, y: top, width: right + 1 - left, height: bottom + 1 - top };
}
