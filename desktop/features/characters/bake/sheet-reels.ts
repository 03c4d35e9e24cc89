import { STAND_IN_FOR, STATES, type State } from '../../../../shared/spec/states.ts';
import type { Rect } from '../../../base/picture/geometry.ts';
import type { Picture } from '../../../base/picture/picture.ts';
import type { Home } from '../../../base/store/home.ts';
import { fileOf, type StoredSheet, type StoredSheets } from '../stored.ts';
import { cutCell, decodeImage, paintedBox } from './cells.ts';
import { fitSilhouettes, type Silhouette } from './fit.ts';
import { placeholderReel } from './placeholder.ts';
import type { Reel, Reels } from './reel.ts';

interface OpenSheet extends StoredSheet, Silhouette {
  state: State;
  picture: Picture;
}

/** Those that can be read, in the order of `STATES`, so with `idle` first. */
async function openSheets(home: Home, id: string, sheets: StoredSheets): Promise<OpenSheet[]> {
  const pictures = new Map<string, Promise<Picture>>();
  const open = async (state: State): Promise<OpenSheet[]> => {
    const sheet = sheets[state];
    if (!sheet) return [];
    const decoding = pictures.get(sheet.image) ?? decodeImage(home.read(fileOf(id, sheet.image)) ?? Buffer.alloc(0));
    pictures.set(sheet.image, decoding);
    const picture = await decoding;
    const box = paintedBox(picture, sheet);
    return box ? [{ ...sheet, state, picture, box }] : [];
  };
  return (await Promise.all(STATES.map((state) => open(state).catch(() => [])))).flat();
}

async function cutReel({ picture, grid, box, frames, playback, motion }: OpenSheet, to: Rect): Promise<Reel> {
  const cut = frames.map(async ({ cell, lengthMs }) => {
    return { lengthMs, left: to.x, top: to.y, canvas: await cutCell(picture, grid, cell, box, to) };
  });
  return { playback, motion, frames: await Promise.all(cut) };
}

/** Sheets that cannot be read become placeholders, with one warning for all. `isWhole` says that there were none. */
export async function sheetReels(
  home: Home,
  id: string,
  sheets: StoredSheets,
  side: number,
): Promise<{ reels: Reels; isWhole: boolean }> {
  const opened = await openSheets(home, id, sheets);
  const places = fitSilhouettes(opened, side);
  const reels: Reels = {};
  for (const [index, sheet] of opened.entries()) {
    reels[sheet.state] = await cutReel(sheet, places[index]).catch(() => undefined);
  }
  const lost = STATES.filter((state) => !reels[state] && (sheets[state] || STAND_IN_FOR[state] === state));
  for (const state of lost) reels[state] = placeholderReel(side);
  if (lost.length > 0) {
    console.error(
      `Cannot read the art of "${id}" for ${lost.join(', ')}, so a placeholder shows. Add the character again.`,
    );
  }
  return { reels, isWhole: lost.length === 0 };
}
