import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { copy } from '../runtime/value.ts';
import { aPet, manyPets } from '../testing/pets.ts';
import { through, timeline } from '../testing/timeline.ts';
import { chance, roll } from './random.ts';

function draws(count, seed, draw) {
  const random = { counter: seed };
  return Array.from({ length: count }, () => draw(random));
}

describe("a pet's chance", () => {
  it('is the same for the same seed', () => {
    expect(timeline(aPet({ seed: 7 }), 60_000)).toBe(timeline(aPet({ seed: 7 }), 60_000));
  });

  it('differs for neighbouring seeds', () => {
    expect(new Set(manyPets(100).map((pet) => timeline(pet, 60_000))).size).toBe(100);
  });

  it('is part of its state, so a copy has the same future', () => {
    const pet = through(aPet(), 'turn-start', 45_000);
    const twin = copy(pet);
    expect(timeline(twin, 600_000)).toBe(timeline(pet, 600_000));
  });
});

describe('roll', () => {
  it('stays in its range, whatever the seed', () => {
    fc.assert(
      fc.property(fc.integer(), fc.nat(3_600_000), fc.nat(3_600_000), (counter, least, more) => {
        const rolled = roll({ counter }, least, least + more);
        expect(rolled).toBeGreaterThanOrEqual(least);
        expect(rolled).toBeLessThanOrEqual(least + more);
      }),
    );
  });

  it.each([0, 1, -1, 2_147_483_647])('is a fair die from seed %i', (seed) => {
    const throws = draws(12_000, seed, (random) => roll(random, 1, 6));
    for (const face of [1, 2, 3, 4, 5, 6]) {
      const count = throws.filter((thrown) => thrown === face).length;
      expect(Math.abs(count - 2000)).toBeLessThan(150);
    }
  });
});

describe('chance', () => {
  it.each([
    [0, false],
    [100, true],
  ])('of %i in a hundred is always %s', (percent, outcome) => {
    expect(new Set(draws(2000, 1, (random) => chance(random, percent)))).toEqual(new Set([outcome]));
  });
});
