// The checks that need a character's pixels, whatever format it came in.
import type { State } from '../../../shared/spec/states.ts';
import { decodeImage, paintedBox } from './bake/cells.ts';
import { IMAGE_FAULTS } from './fault-words.ts';
import type { Reading } from './formats/format.ts';
import { MAX_CHARACTER_FRAMES, MAX_CHARACTER_PIXELS } from './limits.ts';
import type { PackImage, PackImages } from './source/images.ts';
import type { StoredSheet, StoredSheets } from './stored.ts';

export function imagesOf(sheets: [string, StoredSheet][], images: PackImages): Promise<PackImage[]> {
  return Promise.all([...new Set(sheets.map(([, { image }]) => image))].map((path) => images.open(path)));
}

export async function checkSheets(id: string, sheets: StoredSheets, { images, faults }: Reading): Promise<void> {
  const all = Object.entries(sheets) as [State, StoredSheet][];
  const used = await imagesOf(all, images);
  const frames = all.reduce((sum, [, sheet]) => sum + sheet.frames.length, 0);
  if (frames > MAX_CHARACTER_FRAMES) faults.add(IMAGE_FAULTS.frames(id, frames));
  if (used.reduce((sum, { width, height }) => sum + width * height, 0) > MAX_CHARACTER_PIXELS)
    return faults.add(IMAGE_FAULTS.allPixels(id));
  for (const { path, bytes } of used) {
    const picture = await decodeImage(bytes).catch(() => undefined);
    const lost = all
      .filter(([, sheet]) => sheet.image === path && !(picture && paintedBox(picture, sheet)))
      .map(([state]) => state);
    const fault = picture ? IMAGE_FAULTS.blank(path, lost.join(', ')) : IMAGE_FAULTS.damaged(path);
    for (const state of lost) faults.about(state).add(fault);
  }
}
