import { describe, expect, it } from 'vitest';
import { aPet, aSleepingPet, manyPets } from '../testing/pets.ts';
import { extentOf, msUntilState, through, timeline } from '../testing/timeline.ts';
import { configure, newPet } from './new-pet.ts';

const set = (changes) => (pet) => configure(pet, { ...pet.settings, ...changes });

describe('new burst lengths', () => {
  it.each([
    [{ errorMs: 700 }, 'task-fail', 'error 700, disappointed 6000, idle 300'],
    [{ disappointedMs: 800 }, 'task-fail', 'error 4000, disappointed 800, idle 2200'],
    [{ welcomeMs: 900 }, 'session-start', 'welcome 900, idle 6100'],
    [{ celebrateMs: 1100 }, 'task-done', 'celebrate 1100, idle 5900'],
  ])('%o applies to the next %s', (changes, event, shown) => {
    expect(timeline(aPet(), set(changes), event, 7000)).toBe(shown);
  });

  it('leave a burst that is open as it is', () => {
    expect(timeline(aPet(), 'session-start', 1000, set({ welcomeMs: 500 }), 6000)).toBe('welcome 6000, idle 1000');
  });

  it('leave the 4 s after a turn as they are', () => {
    expect(timeline(aPet(), set({ celebrateMs: 500 }), 'turn-start', 'turn-end', 5000)).toBe(
      'celebrate 4000, idle 1000',
    );
  });
});

describe('new sleep times', () => {
  it.each([
    ['device', 4000],
    ['desktop', 6000],
  ])('apply on the %s, and count the quiet time so far', (platform, leftMs) => {
    const pet = through(aPet({ platform }), 1000, set({ deviceSleepMs: 5000, desktopSleepMs: 7000 }));
    expect(msUntilState(pet, 'sleep')).toBe(leftMs);
  });

  it('send the pet to sleep at once if they have passed', () => {
    expect(timeline(aPet(), 5000, set({ desktopSleepMs: 2000 }), 1000)).toBe('idle 5000, sleep 1000');
  });

  it('wake the pet if they have not', () => {
    expect(timeline(through(aPet(), 60_000), set({ desktopSleepMs: 63_000 }), 4000)).toBe('wake 3000, sleep 1000');
  });
});

describe('strolling', () => {
  const waitsAfter = (options, changes) =>
    manyPets(500, options).map((pet) => msUntilState(through(pet, 1000, set(changes)), 'walk'));

  it('stops for good when it is switched off', () => {
    expect(timeline(aPet({ desktopSleepMs: 600_000 }), set({ strolls: false }), 600_000)).not.toContain('walk');
  });

  it('stops in mid-stroll', () => {
    const pet = aPet();
    msUntilState(pet, 'walk');
    expect(timeline(pet, 100, set({ strolls: false }), 1)).toBe('walk 100, idle 1');
  });

  const off = { strolls: false, strollMinMs: 2000, strollMaxMs: 5000 };
  it.each([
    ['starts when it is switched on', off, { strolls: true }, [2000, 5000]],
    ['takes a new shortest interval at once', {}, { strollMinMs: 38_000 }, [38_000, 40_000]],
    ['takes a new longest interval at once', {}, { strollMaxMs: 20_000 }, [18_000, 20_000]],
  ])('%s', (_, options, changes, extent) => {
    expect(extentOf(waitsAfter(options, changes))).toEqual(extent);
  });

  it('keeps to the shortest interval if the longest is shorter still', () => {
    expect(new Set(waitsAfter({}, { strollMaxMs: 5000 }))).toEqual(new Set([18_000]));
  });
});

describe('the other settings', () => {
  const others = { follows: false, size: 4, opacity: 50, sound: false, language: 'zh' };

  it('are kept', () => {
    expect(through(aPet(), set(others)).settings).toMatchObject(others);
  });

  it('change nothing that the pet does', () => {
    expect(timeline(aPet(), 10_000, set(others), 60_000)).toBe(timeline(aPet(), 70_000));
  });

  it('do not wake it', () => {
    expect(through(aSleepingPet(), set(others)).state).toBe('sleep');
  });
});

describe('two pets made from the same settings', () => {
  it('are configured apart', () => {
    const { settings } = aPet();
    const [one, other] = [newPet('device', settings, 1), newPet('desktop', settings, 1)];
    through(one, set({ welcomeMs: 500 }));
    expect(timeline(other, 'session-start', 7000)).toBe('welcome 6000, idle 1000');
  });
});
