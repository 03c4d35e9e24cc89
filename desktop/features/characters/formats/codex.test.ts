import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../dev/testing/commands.ts';
import { writeCodexPack } from '../../../dev/testing/packs.ts';
import { readPack } from '../read-pack.ts';

const VERSION_2 = { width: 192, height: 208, columns: 8, rows: 11 };
const SMALL = { width: 16, height: 20, columns: 8, rows: 9 };

const read = async (options?) =>
  (await readPack(await writeCodexPack(join(scratchFolder(), 'My Otter'), options))).drafts[0].record;
const cellsOf = ({ frames }) => frames.map(({ cell }) => cell);
const lengthsOf = ({ frames }) => frames.map(({ lengthMs }) => lengthMs);

test('version 1 gives the core states, with the timings of its rows', async () => {
  const { id, name, sheets } = await read();
  expect([id, name]).toEqual(['dot', 'Dot']);
  expect(
    Object.entries(sheets).map(([state, sheet]) => `${state} ${cellsOf(sheet)} ${sheet.playback} ${sheet.motion}`),
  ).toEqual([
    'idle 0,1,2,3,4,5 loop none',
    'walk 16,17,18,19,20,21,22,23 loop none',
    'sleep 2 loop sigh',
    'wake 24,25,26,27 once none',
    'joy 32,33,34,35,36 loop none',
    'eat 64,65,66,67,68,69 loop squash',
    'play 32,33,34,35,36 loop wiggle',
    'drag 34 loop tilt',
    'welcome 24,25,26,27 loop none',
    'think 64,65,66,67,68,69 loop none',
    'working 56,57,58,59,60,61 loop none',
    'wait 48,49,50,51,52,53 loop none',
    'celebrate 32,33,34,35,36 loop hop',
    'error 40,41,42,43,44,45,46,47 loop shake',
    'disappointed 43 loop sigh',
  ]);
  expect(lengthsOf(sheets.idle)).toEqual([280, 110, 110, 140, 140, 320]);
  expect(lengthsOf(sheets.welcome)).toEqual([140, 140, 140, 280]);
});

test('version 2 also looks about', async () => {
  const { sheets } = await read({ manifest: { spriteVersionNumber: 2 }, frame: VERSION_2 });
  expect(cellsOf(sheets.look).join()).toBe('72,73,74,75,76,77,78,79,80,81,82,83,84,85,86,87');
});

test('an avatar.json with a PNG and no names is called after its folder', async () => {
  const options = {
    manifest: { frame: SMALL },
    frame: SMALL,
    manifestName: 'avatar.json',
    imageName: 'spritesheet.png',
  };
  expect(await read(options)).toMatchObject({ id: 'my-otter', name: 'My Otter', sheets: { idle: { image: '0.png' } } });
});

test('animations replace a row, or one of our states by its name', async () => {
  const animations = { review: { frames: [9, 3], fps: 4, loop: false }, sleep: { frames: [70, 71] } };
  const { sheets } = await read({ manifest: { frame: SMALL, animations }, frame: SMALL });
  expect([cellsOf(sheets.think), lengthsOf(sheets.think), sheets.think.playback]).toEqual([[9, 3], [250, 250], 'once']);
  expect([cellsOf(sheets.sleep), lengthsOf(sheets.sleep), sheets.sleep.motion]).toEqual([[70, 71], [125, 125], 'none']);
});

test('a faulty animation that has a stand-in, or that nothing plays, is left out', async () => {
  const animations = { talk: { frames: [72] }, 'running-right': { frames: [] } };
  const folder = await writeCodexPack(scratchFolder(), { manifest: { frame: SMALL, animations }, frame: SMALL });
  const [{ record, leftOut }] = (await readPack(folder)).drafts;
  expect(Object.keys(record.sheets)).toHaveLength(15);
  expect(leftOut.map(({ en }) => en)).toEqual([
    'talk: animations.talk.frames: the atlas has only cells 0 to 71',
    'running-right: the pet has no use for it',
  ]);
});

test.each([
  [{}, 'spritesheet.webp is 128 × 180, but version 1 needs 1536 × 1872'],
  [{ spriteVersionNumber: 2 }, 'but version 2 needs 1536 × 2288'],
  [{ spriteVersionNumber: 3 }, 'spriteVersionNumber: expected one of 1|2'],
  [{ frame: { ...SMALL, width: 15 } }, 'but "frame" needs 120 × 180'],
  [{ frame: { width: 4, height: 4, columns: 32, rows: 45 } }, 'frame gives 1440 cells, over the limit of 256'],
  [{ frame: { ...SMALL, height: 30, rows: 6 } }, /no whole row for review.*running.*waiting/s],
  [
    { frame: SMALL, animations: { idle: { frames: [72] } } },
    'animations.idle.frames: the atlas has only cells 0 to 71',
  ],
  [{ frame: SMALL, animations: { idle: { frames: [0], fps: 61 } } }, 'animations.idle.fps: Too big'],
  [{ spritesheetPath: '..\\other\\spritesheet.webp' }, "leaves the pack's folder"],
  [{ spritesheetPath: 'atlas.png' }, 'atlas.png does not exist'],
  [{ id: 'Lobster', frame: SMALL }, '"lobster" is built in'],
])('%j is refused', async (manifest, fault) => {
  await expect(read({ manifest, frame: SMALL })).rejects.toThrow(fault);
});
