import { randomBytes } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test, vi } from 'vitest';
import { rgb } from '../../../shared/canvas/canvas.ts';
import { RIGS } from '../../../shared/characters/rigs.ts';
import { plainLook } from '../../../shared/pet/look.ts';
import { isSoundPack } from '../../../shared/sprite/check-pack.ts';
import { frameOfSheet, sheetFor } from '../../../shared/sprite/pack.ts';
import { paintCharacter, paintPet } from '../../base/picture/paint.ts';
import { scratchFolder, scratchHome } from '../../dev/testing/commands.ts';
import { blobColour, blockReel, writeCodexPack, writeWhaleGirlPack } from '../../dev/testing/packs.ts';
import { boxAround } from './bake/box.ts';
import { paletteFor } from './bake/palette.ts';
import { thinned } from './bake/thin.ts';
import { devicePack } from './device-pack.ts';
import { install } from './install.ts';
import { loadCharacter } from './load.ts';
import { readPack } from './read-pack.ts';

async function homeWith(folder) {
  const home = scratchHome();
  install(home, (await readPack(await folder)).drafts);
  return home;
}

const blobHome = (options?) => homeWith(writeWhaleGirlPack(scratchFolder(), options));
const paint = (character, state, frame, side = 96) => paintCharacter(character, plainLook(state, frame), side);
const boxOf = ({ pixels, width, height }) => boxAround(width, height, (x, y) => pixels[y * width + x] !== 0);
const bodyOf = ({ pixels }) => pixels[65 * 96 + 55];
const lengthsIn = (pack, sheet) =>
  Array.from({ length: sheet.frames }, (_, index) => frameOfSheet(pack, sheet, index).lengthMs);

describe('baking', () => {
  test.each([96, 192, 384])(
    'at %i, the figure fills five sixths of the square and stands on the floor',
    async (side) => {
      const blob = await loadCharacter(await blobHome(), 'blob', side);
      const { y, height } = boxOf(paint(blob, 'idle', 0, side));
      expect(isSoundPack(blob.pack)).toBe(true);
      expect([y, y + height]).toEqual([(10 * side) / 96, (90 * side) / 96]);
    },
  );

  test('a sheet of finer resolution comes out the same size, and a smaller figure stays smaller', async () => {
    const folder = await writeWhaleGirlPack(scratchFolder());
    const sheet = (state) => join(folder, 'characters', 'blob', `${state}.png`);
    const art = readFileSync(sheet('play'));
    await sharp(art).resize(384, 128, { kernel: 'nearest' }).toFile(sheet('play'));
    await sharp(art)
      .extract({ left: 0, top: 32, width: 192, height: 32 })
      .extend({ top: 32, background: '#0000' })
      .toFile(sheet('wake'));
    const blob = await loadCharacter(await homeWith(folder), 'blob', 96);
    expect(boxOf(paint(blob, 'play', 0))).toMatchObject({ y: 10, height: 80 });
    expect(boxOf(paint(blob, 'wake', 0))).toMatchObject({ y: 46, height: 44 });
  });

  test('each frame of a Codex pet shows at its time, with no dark fringe', async () => {
    const dot = await loadCharacter(await homeWith(writeCodexPack(scratchFolder())), 'dot', 96);
    const idle = [0, 3, 4, 5, 6, 8, 10, 14].map((frame) => bodyOf(paint(dot, 'idle', frame)));
    expect(idle).toEqual([0, 0, 1, 2, 3, 4, 5, 0].map((column) => rgb(...blobColour(0, column))));
    const greens = [...new Set(paint(dot, 'walk', 0).pixels)]
      .filter(Boolean)
      .map((colour) => ((colour >> 5) & 63) << 2);
    // The beak's 160 is the least green in the art.
    expect(Math.min(...greens)).toBeGreaterThan(148);
  });

  test('thousands of colours become 255 that are near them', () => {
    const pixels = Uint16Array.from({ length: 4096 }, (_, index) => rgb((index & 63) * 4, (index >> 6) * 4, 128));
    const { colours, entryOf } = paletteFor([{ pixels, width: 64, height: 64 }]);
    const redErrors = [...pixels].map((colour) => Math.abs((colour >> 11) - (colours[entryOf[colour]] >> 11)));
    expect(colours).toHaveLength(256);
    expect(Math.max(...redErrors)).toBeLessThanOrEqual(2);
  });
});

describe('loading', () => {
  test('an unknown id is an error', async () => {
    await expect(loadCharacter(await blobHome(), '../blob', 96)).rejects.toThrow(
      'There is no character "../blob". Choose from lobster, whale, blob.',
    );
  });

  test('the cache is used, and is made again if it is damaged', async () => {
    const home = await blobHome();
    const { pack } = await loadCharacter(home, 'blob', 96);
    const cache = home.read('characters/blob/96.cache');
    const marked = Buffer.from(cache).fill('m', cache.indexOf('Blob'), cache.indexOf('Blob') + 1);
    home.write('characters/blob/96.cache', marked);
    expect(Buffer.from((await loadCharacter(home, 'blob', 96)).pack).includes('mlob')).toBe(true);
    home.write('characters/blob/96.cache', cache.subarray(0, 1000));
    expect(Buffer.from((await loadCharacter(home, 'blob', 96)).pack).equals(pack)).toBe(true);
  });

  test('lost sheets give placeholders and one warning', async () => {
    const home = await blobHome();
    await loadCharacter(home, 'blob', 96);
    rmSync(home.pathOf('characters/blob/0.png'));
    writeFileSync(home.pathOf('characters/blob/1.png'), 'not a picture');
    const warn = vi.spyOn(console, 'error').mockImplementation(() => {});
    const blob = await loadCharacter(home, 'blob', 96);
    expect(warn.mock.calls).toEqual([
      ['Cannot read the art of "blob" for idle, walk, so a placeholder shows. Add the character again.'],
    ]);
    expect(boxOf(paint(blob, 'walk', 0))).toEqual({ x: 24, y: 42, width: 48, height: 48 });
    expect(bodyOf(paint(blob, 'working', 0))).toBe(rgb(...blobColour(12, 0)));
  });
});

describe("the device's pack", () => {
  test('is the same as the desktop has at 96, if that fits', async () => {
    const home = await blobHome();
    expect(Buffer.from(await devicePack(home, 'blob')).equals((await loadCharacter(home, 'blob', 96)).pack)).toBe(true);
  });

  test('loses frames to fit, and keeps the timing', async () => {
    const folder = await writeWhaleGirlPack(scratchFolder(), {
      side: 32,
      states: { working: { frames: 200, fps: 25, playback: 'loop' } },
    });
    const noise = sharp(randomBytes(6400 * 32 * 3), { raw: { width: 6400, height: 32, channels: 3 } });
    await noise.toFile(join(folder, 'characters', 'blob', 'working.png'));
    const pack = await devicePack(await homeWith(folder), 'blob');
    const lengthsMs = lengthsIn(pack, sheetFor(pack, 'working'));
    expect(isSoundPack(pack)).toBe(true);
    expect(pack.length).toBeLessThanOrEqual(720_000);
    expect(lengthsMs.length).toBeGreaterThan(80);
    expect(lengthsMs.reduce((sum, ms) => sum + ms)).toBe(8000);
  });

  test.each([
    ['loop', ['1 for 200', '3 for 200', '5 for 300']],
    ['once', ['1 for 300', '4 for 300', '7 for 100']],
    ['pingpong', ['1 for 100', '2 for 500', '7 for 100']],
  ])('thins seven frames of %s to %j', (playback, kept) => {
    const { frames } = thinned(blockReel(Array(7).fill(100), playback), 3);
    expect(frames.map(({ canvas, lengthMs }) => `${canvas.pixels[0]} for ${lengthMs}`)).toEqual(kept);
  });

  test('films a rig', async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'rig.json'), '{"id": "twin", "extends": "whale"}');
    const pack = await devicePack(await homeWith(folder), 'twin');
    expect(isSoundPack(pack)).toBe(true);
    expect(pack.length).toBeLessThanOrEqual(720_000);
    expect(paint({ kind: 'sprites', pack }, 'eat', 0)).toEqual(paintPet(RIGS.whale, plainLook('eat', 0), 96));
  });
});
