import { expect, test } from 'vitest';
import { sortOutPacks } from './layout.ts';

const RIG = '{"extends": "whale"}';

test.each([
  [{ 'a/pet.json': '', 'a/sheet.webp': '', 'waltz.vmd': '', 'cover.png': '' }, [['a/pet.json', 'a/sheet.webp']]],
  [{ 'info.json': '{"bpm": 120}', 'manifest.json': '{"name": "app"}', 'waltz.vmd': '' }, []],
  [{ 'blue.json': RIG, 'red.json': RIG, 'waltz.vmd': '' }, [['blue.json'], ['red.json']]],
  [{ 'a/pet.json': '', 'a/rig.json': '', 'b/pet.json': '' }, [['a/rig.json'], ['b/pet.json']]],
  [{ 'otter.json': '{', 'spritesheet.png': '' }, [['otter.json', 'spritesheet.png']]],
])('the packs among %j are found', async (texts, wanted) => {
  const files = Object.entries(texts).map(([path, text]) => ({
    path,
    size: text.length,
    read: async () => Buffer.from(text),
  }));
  const { packs, others } = await sortOutPacks(files);
  expect(packs.map((pack) => pack.map(({ path }) => path))).toEqual(wanted);
  expect(others).toHaveLength(files.length - wanted.flat().length);
});
