import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { RIGS } from '../../../shared/characters/rigs.ts';
import { noAct } from '../../../shared/motion/act.ts';
import { CHARACTER_IDS } from '../../../shared/spec/characters.ts';
import { STATES } from '../../../shared/spec/states.ts';
import { ACCESSORIES } from '../../../shared/spec/weather.ts';
import { loadEngine } from '../../device/engine/engine.ts';
import { TsEngine } from '../../device/engine/ts-engine.ts';
import { SCHEMA_NAMES, SCHEMAS } from '../../generated/schemas.ts';
import { packetsFor } from '../testing/packets.ts';
import { samplePack } from '../testing/sample-pack.ts';
import { liveInLockstep } from './lockstep.ts';

const ts = new TsEngine();
const cpp = await loadEngine('cpp');
const pack = await samplePack();

beforeEach(() => {
  for (const engine of [ts, cpp]) engine.setAct(noAct());
});

const samePixels = (a, b) => Buffer.from(a.pixels.buffer).equals(Buffer.from(b.pixels.buffer));

test('a million seeded steps give the same pet, beacons and pictures in TypeScript and C++', () => {
  const seen = Array.from({ length: 100 }, (_, seed) => [
    ...liveInLockstep(ts, cpp, seed, 10_000, [...CHARACTER_IDS, pack]),
  ]);
  expect(new Set(seen.flat())).toEqual(new Set(STATES));
});

test('the comparison notices one millisecond of drift', () => {
  class Drifting extends TsEngine {
    advance(elapsedMs, minute) {
      super.advance(elapsedMs + (minute === 700 ? 1 : 0), minute);
    }
  }
  expect(() => liveInLockstep(new Drifting(), cpp, 0, 1000)).toThrow('differ in the state at step 700 of seed 0');
});

test.each([
  ...CHARACTER_IDS.map((id) => [`the ${id}`, id, (state) => RIGS[id].clips[state].frames, 1500]),
  ['a sprite character, for ten seconds,', pack, () => 119, 500],
])('every frame of every state of %s has the same pixels', (_, figure, lastFrameOf, fewestPixels) => {
  for (const state of STATES) {
    for (let frame = 0; frame <= lastFrameOf(state); frame++) {
      const [ours, theirs] = [ts, cpp].map((engine) => engine.drawState(figure, 96, state, frame));
      expect(ours.pixels.filter(Boolean).length).toBeGreaterThan(fewestPixels);
      expect(samePixels(ours, theirs), `${state}, frame ${frame}`).toBe(true);
    }
  }
});

test.each(ACCESSORIES.slice(1))('and so has every state of each character with its %s', (accessory) => {
  for (const figure of [...CHARACTER_IDS, pack]) {
    for (const state of STATES) {
      const [ours, theirs] = [ts, cpp].map((engine) => engine.drawState(figure, 96, state, 4, accessory));
      expect(samePixels(ours, theirs), state).toBe(true);
      expect(samePixels(ours, ts.drawState(figure, 96, state, 4)), state).toBe(false);
    }
  }
});

test('cards, bubbles and menus have the same pixels, whatever their text', () => {
  const words = fc.string({
    unit: fc.constantFrom('a', 'W', ' ', 'é', '虾', '。', '「', '🦞', '\n'),
    maxLength: 200,
    size: 'max',
  });
  const texts = fc.oneof(
    words.map((text) => Buffer.from(text)),
    fc.uint8Array({ maxLength: 200 }),
  );
  const agree = fc.property(texts, fc.integer({ min: -1, max: 9 }), (text, scroll) => {
    const [ours, theirs] = [ts, cpp].map((engine) => engine.drawPanels(text, scroll));
    expect(ours.pixels.some(Boolean) && samePixels(ours, theirs)).toBe(true);
  });
  fc.assert(agree, { numRuns: 500, seed: 1 });
});

test.each([48, 135, 192, 256])('and so has every state at %i pixels', (size) => {
  const differing = CHARACTER_IDS.flatMap((id) =>
    STATES.filter((state) => !samePixels(ts.drawState(id, size, state, 5), cpp.drawState(id, size, state, 5))),
  );
  expect(differing).toEqual([]);
});

const fieldsIn = (fields = []) =>
  fields.reduce((sum, field) => sum + 1 + fieldsIn(field.item ? [field.item] : field.fields), 0);

test.each(SCHEMA_NAMES)('both %s codecs agree byte for byte, on good and bad input', (schema) => {
  const outcomes = new Set();
  const agree = fc.property(packetsFor(SCHEMAS[schema]), (bytes) => {
    const recoded = ts.recode(schema, bytes);
    outcomes.add(recoded.startsWith('{') ? 'ok' : recoded);
    expect(cpp.recode(schema, bytes)).toBe(recoded);
  });
  // Anyone can send a beacon, and the owner types the other two.
  const isExposed = ['Beacon', 'Settings', 'Network'].includes(schema);
  fc.assert(agree, { numRuns: isExposed ? 10_000 : 200 + 100 * fieldsIn(SCHEMAS[schema]), seed: 1 });
  expect(outcomes).toEqual(new Set(['ok', 'foreign', 'malformed']));
});
