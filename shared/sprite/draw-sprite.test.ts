import { expect, test } from 'vitest';
import { newCanvas } from '../../desktop/base/picture/rgba.ts';
import { blockReel } from '../../desktop/dev/testing/packs.ts';
import { boxAround } from '../../desktop/features/characters/bake/box.ts';
import { writePack } from '../../desktop/features/characters/bake/write-pack.ts';
import { STANDING_STILL } from '../characters/routines.ts';
import { plainLook } from '../pet/look.ts';
import { drawSprite } from './draw-sprite.ts';

function drawn(reels, look, size = 96) {
  const canvas = newCanvas(size, size);
  drawSprite(canvas, writePack({ id: 'block', name: 'Block' }, 96, reels), look, STANDING_STILL.keys[0].pose, {
    left: 0,
    top: 0,
    size,
  });
  const box = boxAround(size, size, (x, y) => canvas.pixels[y * size + x] !== 0);
  return { ...box, colour: Math.max(...new Set(canvas.pixels)) };
}

test('draws a frame where the pack puts it, mirrors it to face right, and scales it', () => {
  const reels = { idle: blockReel([500, 500]) };
  expect(drawn(reels, plainLook('idle', 0))).toEqual({ x: 30, y: 70, width: 10, height: 20, colour: 1 });
  expect(drawn(reels, { ...plainLook('idle', 6), facing: 'right' })).toEqual({
    x: 56,
    y: 70,
    width: 10,
    height: 20,
    colour: 2,
  });
  expect(drawn(reels, plainLook('idle', 0), 192)).toEqual({ x: 60, y: 140, width: 20, height: 40, colour: 1 });
});

test.each([
  ['bob', 6, { x: 30, y: 67, height: 20 }],
  ['shake', 1, { x: 33, y: 70, height: 20 }],
  ['float', 9, { x: 30, y: 63, height: 20 }],
  ['sigh', 18, { y: 71, height: 19 }],
])('%s moves the picture on frame %i', (motion, frame, box) => {
  expect(drawn({ idle: blockReel([500], 'loop', motion) }, plainLook('idle', frame))).toMatchObject(box);
});

test('a state with no sheet shows its stand-in, and failing that idle', () => {
  const flat = (colour) => blockReel([500], 'loop', 'none', colour);
  const coloursIn = (reels) => ['stretch', 'look', 'talk'].map((state) => drawn(reels, plainLook(state, 0)).colour);
  const core = { idle: flat(1), joy: flat(2), welcome: flat(3) };
  expect(coloursIn(core)).toEqual([2, 1, 3]);
  expect(coloursIn({ ...core, stretch: flat(4), look: flat(5), talk: flat(6) })).toEqual([4, 5, 6]);
  expect(coloursIn({ idle: flat(1) })).toEqual([1, 1, 1]);
});
