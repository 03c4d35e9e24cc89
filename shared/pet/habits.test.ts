import { describe, expect, it } from 'vitest';
import { copy } from '../runtime/value.ts';
import { aPet, aSleepingPet, manyPets, RESTFUL } from '../testing/pets.ts';
import { extentOf, msOfNext, msUntil, msUntilState, through, timeline } from '../testing/timeline.ts';
import { lookOf } from './look.ts';

describe('interludes', () => {
  const thinkers = (count) => manyPets(count).map((pet) => through(pet, 'turn-start'));
  const aWorkingPet = () => through(aPet(), 'turn-start', (pet) => msUntilState(pet, 'working'));

  it('come after 12–30 s of thinking', () => {
    expect(extentOf(thinkers(1500).map((pet) => msUntilState(pet, 'working')))).toEqual([12_000, 30_000]);
  });

  it('come again after another 12–30 s', () => {
    const gaps = thinkers(1500).map((pet) => {
      msOfNext(pet, 'working');
      return msOfNext(pet, 'think');
    });
    expect(extentOf(gaps)).toEqual([12_000, 30_000]);
  });

  it('are disarmed when no session runs, so the next turn waits in full', () => {
    const waits = thinkers(1500).map((pet) => msUntilState(through(pet, 11_000, 'ask', 'answer'), 'working'));
    expect(extentOf(waits)).toEqual([12_000, 30_000]);
  });

  it('end with the last running session, and do not return with the next', () => {
    expect(timeline(aWorkingPet(), 100, 'turn-cancel', 100, 'turn-start', 100)).toBe(
      'working 100, idle 100, think 100',
    );
  });

  it('go on while any session still runs', () => {
    expect(timeline(aWorkingPet(), ['turn-start', 2], ['turn-cancel', 1], 2500)).toBe('working 2500');
  });

  it('are not put off by more turns starting', () => {
    const pet = through(aPet(), 'turn-start', 11_000);
    const undisturbed = copy(pet);
    expect(timeline(pet, 'turn-start', ['turn-start', 2], 30_000)).toBe(timeline(undisturbed, 30_000));
  });
});

describe('strolls', () => {
  const strollers = () => manyPets(1500, { desktopSleepMs: 600_000 });

  it('begin after 18–40 s', () => {
    expect(extentOf(strollers().map((pet) => msUntilState(pet, 'walk')))).toEqual([18_000, 40_000]);
  });

  it('come every 18–40 s, whether that is counted from the start of the last one or from its end', () => {
    const gaps = strollers().flatMap((pet) => {
      const strollMs = msOfNext(pet, 'walk');
      const restMs = msUntilState(pet, 'walk');
      return [restMs, strollMs + restMs];
    });
    expect(extentOf(gaps)).toEqual([18_000, 40_000]);
  });

  it('do not come due while the pet is busy', () => {
    const waits = manyPets(1500).map((pet) =>
      msUntilState(through(pet, 'drag-start', 45_000, 'drag-end', 1500), 'walk'),
    );
    expect(extentOf(waits)).toEqual([18_000, 40_000]);
  });
});

describe('fidgets', () => {
  // A second chance cannot come before 16 s.
  const firstChances = manyPets(4000, RESTFUL).map((pet) => timeline(pet, 16_000).split(', '));
  const taken = firstChances.filter((spans) => spans.length > 1);

  it('get a chance after 8–15 s of idling', () => {
    expect(extentOf(taken.map(([idling]) => Number(idling.replace('idle ', ''))))).toEqual([8000, 15_000]);
  });

  it('take it 60% of the time', () => {
    expect(taken.length / 4000).toBeGreaterThan(0.58);
    expect(taken.length / 4000).toBeLessThan(0.62);
  });

  it('are a stretch as often as a look', () => {
    const stretches = taken.filter(([, fidget]) => fidget.startsWith('stretch'));
    expect(stretches.length / taken.length).toBeCloseTo(0.5, 1);
  });

  it('leave at least 8 s of idling between one and the next', () => {
    const gaps = manyPets(500, RESTFUL).map((pet) => {
      msOfNext(pet, 'look');
      return msOfNext(pet, 'idle');
    });
    expect(extentOf(gaps)[0]).toBe(8000);
  });

  it('count neither being busy nor being put down as idling', () => {
    const stories = manyPets(300).map((pet) => timeline(pet, 'drag-start', 20_000, 'drag-end', 9499));
    expect(new Set(stories)).toEqual(new Set(['drag 20000, idle 9499']));
  });
});

describe('turning round', () => {
  const msUntilTurn = (pet, state) => {
    const { facing } = pet;
    return msUntil(pet, () => pet.facing !== facing, state);
  };

  it.each([
    ['idle', 'menu'],
    ['think', 'turn-start'],
    ['wait', 'ask'],
  ])('comes every 10–25 s of %s', (state, event) => {
    const gaps = manyPets(600, RESTFUL).flatMap((pet) => [
      msUntilTurn(through(pet, event), state),
      msUntilTurn(pet, state),
    ]);
    expect(extentOf(gaps)).toEqual([10_000, 25_000]);
  });

  it.each([
    ['talk', () => through(aPet(), 'talk-start')],
    ['drag', () => through(aPet(), 'drag-start')],
    ['error', () => through(aPet({ errorMs: 60_000 }), 'task-fail')],
    ['sleep', () => aSleepingPet()],
  ])('never comes in %s', (state, make) => {
    const pet = make();
    const { facing } = pet;
    for (let second = 0; second < 59; second++) expect(through(pet, 1000)).toMatchObject({ state, facing });
  });
});

describe('blinks', () => {
  /** The eyes, at each tick that the pet spends idling: `o` for open and `-` for shut. */
  const eyesOf = (pet, ticks, tickMs) =>
    Array.from({ length: ticks }, () => lookOf(through(pet, tickMs)))
      .filter((look) => look.state === 'idle')
      .map((look) => (look.blinking ? '-' : 'o'))
      .join('');

  it('come every 3–9 s of idling', () => {
    const cycles = eyesOf(aPet(RESTFUL), 40_000, 100).match(/-+o+(?=-)/g);
    expect(extentOf(cycles.map((cycle) => cycle.length * 100))).toEqual([3000, 9000]);
  });

  it('shut the eyes for 160 ms', () => {
    expect(eyesOf(aPet(RESTFUL), 12_000, 1)).toMatch(/^o+-{160}o/);
  });

  it('end when idling does', () => {
    const pet = aPet();
    for (let tick = 0; tick < 90 && !lookOf(pet).blinking; tick++) through(pet, 100);
    expect(lookOf(pet).blinking).toBe(true);
    expect(lookOf(through(pet, 'ask')).blinking).toBe(false);
  });
});
