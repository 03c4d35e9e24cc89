import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { copy } from '../runtime/value.ts';
import { EVENTS } from '../spec/events.ts';
import { aPet } from '../testing/pets.ts';
import { through } from '../testing/timeline.ts';
import { calmForMs } from './advance.ts';
import { steer } from './touch.ts';

const ticks = fc.oneof(fc.nat(100), fc.nat(5000), fc.nat(70_000));
const direction = fc.constantFrom(-1, 0, 1);
const steps = fc.oneof(
  { weight: 4, arbitrary: ticks },
  { weight: 6, arbitrary: fc.tuple(fc.constantFrom(...EVENTS), fc.nat(2)) },
  {
    weight: 1,
    arbitrary: fc.tuple(direction, direction).map(
      ([x, y]) =>
        (pet) =>
          steer(pet, x, y),
    ),
  },
);
const options = fc.record({
  seed: fc.integer(),
  platform: fc.constantFrom('device', 'desktop'),
  desktopSleepMs: fc.integer({ min: 1000, max: 600_000 }),
  strollMinMs: fc.integer({ min: 1000, max: 40_000 }),
});
const petsWithAPast = fc.tuple(options, fc.array(steps)).map(([chosen, past]) => through(aPet(chosen), ...past));

describe('advance', () => {
  it('gives the same pet for one long tick as for any split of it', () => {
    fc.assert(
      fc.property(petsWithAPast, fc.array(ticks, { minLength: 2 }), (pet, split) => {
        const whole = split.reduce((sum, ms) => sum + ms);
        expect(through(copy(pet), ...split)).toEqual(through(copy(pet), whole));
      }),
      { numRuns: 300 },
    );
  });

  it('gives the same pet millisecond by millisecond', () => {
    const pet = through(aPet({ platform: 'device' }), 'feed');
    const stepped = copy(pet);
    for (let ms = 0; ms < 31_000; ms++) through(stepped, 1);
    expect(stepped).toEqual(through(pet, 31_000));
  });

  it('keeps every clock within 32 bits through a month of sleep', () => {
    const pet = through(aPet(), ...Array(30).fill(86_400_000));
    expect(pet.state).toBe('sleep');
    expect(Math.max(pet.stateMs, pet.quietMs)).toBeLessThanOrEqual(2_147_483_647);
  });
});

describe('calmForMs', () => {
  it('is a time for which the state is sure to last', () => {
    fc.assert(
      fc.property(petsWithAPast, (pet) => {
        expect(calmForMs(pet)).toBeGreaterThan(0);
        expect(through(copy(pet), calmForMs(pet) - 1).state).toBe(pet.state);
      }),
    );
  });
});
