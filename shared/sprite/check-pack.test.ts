import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newCanvas } from '../../desktop/base/picture/rgba.ts';
import { blockReel } from '../../desktop/dev/testing/packs.ts';
import { writePack } from '../../desktop/features/characters/bake/write-pack.ts';
import { STANDING_STILL } from '../characters/routines.ts';
import { plainLook } from '../pet/look.ts';
import { isSoundPack } from './check-pack.ts';
import { drawSprite } from './draw-sprite.ts';
import { FRAME_ENTRY_BYTES, PACK_SHEETS_AT, SHEET_ENTRY_BYTES, sheetAt } from './pack.ts';

const PACK = writePack({ id: 'block', name: 'Block' }, 96, {
  idle: blockReel([100, 200], 'blink'),
  walk: blockReel([100, 100, 100], 'pingpong', 'hop'),
});
const { framesAt } = sheetAt(PACK, 0);

function changed(...changes) {
  const pack = PACK.slice();
  for (const [at, value] of changes) pack[at] = value;
  return pack;
}

test('a pack is sound, also with erased flash after it', () => {
  expect(isSoundPack(PACK)).toBe(true);
  expect(isSoundPack(Uint8Array.of(...PACK, 255, 255))).toBe(true);
});

test.each([
  ['no bytes', new Uint8Array()],
  ['erased flash', new Uint8Array(4096).fill(255)],
  ['a pack cut short', PACK.subarray(0, -1)],
  ['a later version', changed([3, 2])],
  ['a side of 0', changed([8, 0])],
  ['no idle', changed([PACK_SHEETS_AT, 0])],
  ['a palette beyond the end', changed([PACK_SHEETS_AT + 6, 1])],
  ['a frame of no time', changed([framesAt, 0])],
  ['a frame outside the square', changed([framesAt + 2, 87])],
  ['pixels beyond the end', changed([framesAt + 12, 1])],
])('%s is not sound', (_, bytes) => {
  expect(isSoundPack(bytes)).toBe(false);
});

test('whatever is corrupted, neither the check nor drawing a sound pack reads outside it', () => {
  const fenced = (pack) =>
    new Proxy(pack, {
      get(bytes, key) {
        if (bytes[key] === undefined) throw new Error(`Read byte ${String(key)} of ${bytes.length}`);
        return bytes[key];
      },
    });
  const within = (min, length) => fc.integer({ min, max: min + length - 1 });
  const place = fc.oneof(
    within(4, 8),
    within(PACK_SHEETS_AT, 3 * SHEET_ENTRY_BYTES),
    within(framesAt, 2 * FRAME_ENTRY_BYTES),
    within(sheetAt(PACK, 1).framesAt, 3 * FRAME_ENTRY_BYTES),
  );
  const changes = fc.array(fc.tuple(place, within(0, 256)), { minLength: 1, maxLength: 3 });
  const verdicts = { true: 0, false: 0 };
  fc.assert(
    fc.property(changes, fc.nat(500), (some, frame) => {
      const pack = fenced(changed(...some));
      const isSound = isSoundPack(pack);
      verdicts[isSound]++;
      for (const state of isSound ? ['idle', 'walk', 'stretch', 'disappointed'] : []) {
        drawSprite(newCanvas(96, 96), pack, plainLook(state, frame), STANDING_STILL.keys[0].pose, {
          left: 0,
          top: 0,
          size: 96,
        });
      }
    }),
    { numRuns: 2000 },
  );
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(100);
});
