import { expect, test } from 'vitest';
import { blockReel } from '../../desktop/dev/testing/packs.ts';
import { writePack } from '../../desktop/features/characters/bake/write-pack.ts';
import { sheetFor } from './pack.ts';
import { frameShownAt } from './playback.ts';

function player(lengthsMs, playback) {
  const pack = writePack({ id: 'block', name: 'Block' }, 96, { idle: blockReel(lengthsMs, playback) });
  return (ms) => frameShownAt(pack, sheetFor(pack, 'idle'), ms);
}

const every100Ms = (frameAt, count) => Array.from({ length: count }, (_, step) => frameAt(step * 100)).join('');

test.each([
  ['loop', [100, 100, 100], '012012012012'],
  ['loop', [300, 100, 200], '000122000122'],
  ['pingpong', [100, 100, 100, 100], '012321012321'],
  ['pingpong', [100, 100], '010101010101'],
  ['pingpong', [100, 200, 300], '011222110112'],
  ['pingpong', [100], '000000000000'],
  ['once', [100, 200, 100], '011222222222'],
])('%s of %j ms shows %s', (playback, lengthsMs, shown) => {
  expect(every100Ms(player(lengthsMs, playback), 12)).toBe(shown);
});

test('a frame ends on its last millisecond', () => {
  expect([0, 279, 280, 389, 390].map(player([280, 110], 'loop'))).toEqual([0, 0, 1, 1, 0]);
});

test('blink rests on frame 0, and plays through every 3 to 9 seconds', () => {
  const shown = every100Ms(player([100, 100, 100], 'blink'), 6000);
  expect(shown).toMatch(/^(0+12)+0*$/);
  // The round's own frame 0 is not part of the rest.
  const restsMs = shown
    .split('12')
    .slice(1, -1)
    .map((rest) => (rest.length - 1) * 100);
  expect(Math.min(...restsMs)).toBeGreaterThanOrEqual(3000);
  expect(Math.max(...restsMs)).toBeLessThanOrEqual(9000);
  expect(new Set(restsMs).size).toBeGreaterThan(20);
});
