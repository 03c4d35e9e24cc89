// Finds and cuts out the frames in a sheet's image.
import sharp from 'sharp';
import { type Canvas, rgb } from '../../../../shared/canvas/canvas.ts';
import type { Point, Rect } from '../../../base/picture/geometry.ts';
import type { Picture } from '../../../base/picture/picture.ts';
import { MAX_IMAGE_PIXELS } from '../limits.ts';
import type { Grid, StoredSheet } from '../stored.ts';
import { boxAround } from './box.ts';

/** Alpha is hard: a pixel at least half solid is drawn in full, and any other not at all. */
const SOLID_ALPHA = 128;
/** Art that is enlarged this much is pixel art, which smoothing would blur. */
const PIXEL_ART_ZOOM = 2;

export async function decodeImage(bytes: Buffer): Promise<Picture> {
  const image = sharp(bytes, { limitInputPixels: MAX_IMAGE_PIXELS, failOn: 'error' });
  const { data, info } = await image.toColourspace('srgb').ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, rgba: data };
}

function cornerOf({ width, height, columns }: Grid, cell: number): Point {
  return { x: (cell % columns) * width, y: Math.floor(cell / columns) * height };
}

/** The part of a cell that any of the sheet's frames paints on. */
export function paintedBox({ width, rgba }: Picture, { grid, frames }: StoredSheet): Rect | undefined {
  const starts = [...new Set(frames.map(({ cell }) => cell))].map((cell) => {
    const corner = cornerOf(grid, cell);
    return corner.y * width + corner.x;
  });
  return boxAround(grid.width, grid.height, (x, y) =>
    starts.some((start) => rgba[(start + y * width + x) * 4 + 3] >= SOLID_ALPHA),
  );
}

/** sharp weighs colours by their alpha as it scales, so what lies under transparent pixels leaves no fringe. */
export async function cutCell(picture: Picture, grid: Grid, cell: number, box: Rect, to: Rect): Promise<Canvas> {
  const corner = cornerOf(grid, cell);
  const { width, height } = to;
  const rgba = await sharp(picture.rgba, { raw: { width: picture.width, height: picture.height, channels: 4 } })
    .extract({ left: corner.x + box.x, top: corner.y + box.y, width: box.width, height: box.height })
    .resize(width, height, { fit: 'fill', kernel: height >= PIXEL_ART_ZOOM * box.height ? 'nearest' : 'lanczos2' })
    .raw()
    .toBuffer();
  const pixels = new Uint16Array(width * height);
  for (let index = 0, at = 0; index < pixels.length; index++, at += 4) {
    if (rgba[at + 3] >= SOLID_ALPHA) pixels[index] = rgb(rgba[at], rgba[at + 1], rgba[at + 2]);
  }
  return { pixels, width, height };
}
