// The checks that need a character's pixels, whatever format it came in.
import { decodeImage, paintedBox } from './bake/cells.ts';
import type { Reading } from './formats/format.ts';
import { MAX_CHARACTER_FRAMES, MAX_CHARACTER_PIXELS } from './limits.ts';
import { damagedImage, type PackImage } from './source/images.ts';
import type { StoredSheets } from './stored.ts';

/** Returns the images that the sheets use. */
export async function checkSheets(id: string, sheets: StoredSheets, { images, faults }: Reading): Promise<PackImage[]> {
  const all = Object.entries(sheets);
  const used = await Promise.all([...new Set(all.map(([, sheet]) => sheet.image))].map((path) => images.open(path)));
  const frames = all.reduce((sum, [, sheet]) => sum + sheet.frames.length, 0);
  if (frames > MAX_CHARACTER_FRAMES)
    faults.add(`${id} has ${frames} frames, over the limit of ${MAX_CHARACTER_FRAMES}`);
  if (used.reduce((sum, { width, height }) => sum + width * height, 0) > MAX_CHARACTER_PIXELS) {
    faults.add(`the images of ${id} together are over the limit of ${MAX_CHARACTER_PIXELS / 1e6} million pixels`);
    return used;
  }
  for (const { path, bytes } of used) {
    const picture = await faults.attempt(() => decodeImage(bytes).catch(() => Promise.reject(damagedImage(path))));
    if (!picture) continue;
    const blank = all
      .filter(([, sheet]) => sheet.image === path && !paintedBox(picture, sheet))
      .map(([state]) => state);
    if (blank.length > 0) faults.add(`${path} is blank where it should show ${blank.join(', ')}`);
  }
  return used;
}
