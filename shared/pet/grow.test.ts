import { describe, expect, it } from 'vitest';
import { EVENTS } from '../spec/events.ts';
import { aPet, aSleepingPet } from '../testing/pets.ts';
import { through, timeline } from '../testing/timeline.ts';
import { growByEvent, growByTime } from './grow.ts';
import { newLedger } from './ledger.ts';

const repeated = (count, ...steps) => Array.from({ length: count }, () => steps).flat();

/** Each step is an event, or a tick of so many milliseconds. The first comes at minute 1, the next at 2, and so on. */
function ledgerAfter(steps, pet = aPet(), ledger = newLedger()) {
  steps.forEach((step, index) => {
    if (typeof step === 'number') growByTime(pet, ledger, step, index + 1);
    else growByEvent(pet, ledger, step, 1, index + 1);
  });
  return ledger;
}

const ledgerWith = (entries) => Object.assign(newLedger(), entries);

describe('experience', () => {
  it.each([
    [10, 'a task', ['task-done']],
    [5, 'a new session', ['session-start']],
    [2, 'a resumed session', ['session-resume']],
    [1, 'a finished turn', ['turn-start', 'turn-end']],
    [1, 'a turn that finished while it waited', ['ask', 'turn-end']],
    [1, 'a turn whose end is reported twice', ['turn-start', 'turn-end', 'turn-end']],
    [0, 'a cancelled turn', ['turn-start', 'turn-cancel']],
    [0, 'a failed turn', ['turn-start', 'turn-fail']],
    [0, 'touches', ['pet', 'feed', 'play', 'menu', 'drag-start', 'drag-end']],
    [0, 'a chat', ['talk-start', 'talk-end']],
  ])('is %i for %s', (experience, _, steps) => {
    expect(ledgerAfter(steps).experience).toBe(experience);
  });

  it('is never lost, to failure or to neglect', () => {
    const hardTimes = [...repeated(20, 'task-fail', 'request-error', 'turn-fail'), ...repeated(30, 86_400_000)];
    expect(ledgerAfter([...repeated(5, 'task-done'), ...hardTimes])).toMatchObject({ experience: 50, level: 2 });
  });

  it('is not given for an event that the pet had no room for', () => {
    const pet = through(aPet(), ...Array.from({ length: 128 }, (_, session) => ['turn-start', session]));
    const ledger = newLedger();
    expect(growByEvent(pet, ledger, 'task-done', 128, 1)).toBe(false);
    expect(ledger).toEqual(newLedger());
  });
});

describe('levels', () => {
  const levelAt = (experience) =>
    ledgerAfter(['session-resume'], aPet(), ledgerWith({ experience: experience - 2 })).level;

  it('start at 1', () => {
    expect(newLedger()).toMatchObject({ level: 1, experience: 0 });
  });

  it.each([
    [2, 50],
    [3, 150],
    [4, 300],
    [5, 500],
    [10, 2250],
    [100, 247_500],
  ])('reach %i at %i experience', (level, experience) => {
    expect(levelAt(experience - 1)).toBe(level - 1);
    expect(levelAt(experience)).toBe(level);
  });
});

describe('titles', () => {
  it.each([
    ['first-task', 1, 'task-done'],
    ['helper', 20, 'task-done'],
    ['veteran', 100, 'task-done'],
    ['regular', 10, 'session-start'],
    ['undaunted', 5, 'task-fail'],
    ['undaunted', 5, 'request-error'],
    ['undaunted', 5, 'turn-fail'],
  ])('%s comes with %i of %s', (title, count, event) => {
    expect([...ledgerAfter(repeated(count - 1, event)).titles]).not.toContain(title);
    expect([...ledgerAfter(repeated(count, event)).titles]).toContain(title);
  });

  it('companion comes with six hours of company, to the millisecond', () => {
    const pet = aPet();
    const ledger = ledgerAfter([...repeated(3085, 7000), 4999], pet);
    expect([...ledger.titles]).toEqual([]);
    expect([...ledgerAfter([1], pet, ledger).titles]).toEqual(['companion']);
  });

  it('are earned once each, and kept in order', () => {
    const ledger = ledgerAfter([...repeated(7, 'task-fail'), ...repeated(120, 'task-done', 'session-start')]);
    expect([...ledger.titles]).toEqual(['undaunted', 'first-task', 'regular', 'helper', 'veteran']);
  });

  it('do not count a resumed session as a new one', () => {
    expect([...ledgerAfter(repeated(10, 'session-resume')).titles]).toEqual([]);
  });
});

describe('a suspended computer', () => {
  it('adds no company', () => {
    expect(ledgerAfter([8 * 3_600_000])).toEqual(newLedger());
  });

  it('is told by a gap of more than 10 s between ticks', () => {
    expect(ledgerAfter(repeated(6, 10_000)).tallies.companyMinutes).toBe(1);
    expect(ledgerAfter(repeated(6, 10_001)).tallies.companyMinutes).toBe(0);
  });

  it('comes back to a sleeping pet', () => {
    const pet = aPet();
    ledgerAfter(['task-fail', 8 * 3_600_000], pet);
    expect(pet.state).toBe('sleep');
  });
});

describe('celebration', () => {
  it.each([
    ['6 s for a new level', {}, 7000, 'celebrate 6000, idle 1000'],
    ['as long as the setting says', { celebrateMs: 900 }, 1000, 'celebrate 900, idle 100'],
  ])('lasts %s', (_, settings, ms, shown) => {
    const pet = aPet(settings);
    ledgerAfter(['session-resume'], pet, ledgerWith({ experience: 48 }));
    expect(timeline(pet, ms)).toBe(shown);
  });

  it('lasts 6 s for a new title, even if the pet was asleep', () => {
    const pet = aSleepingPet();
    ledgerAfter(repeated(2160, 10_000), pet);
    expect(timeline(pet, 6001)).toBe('celebrate 6000, idle 1');
  });

  it.each(EVENTS)('adds nothing to %s when there is no new level or title', (event) => {
    const pet = aPet();
    ledgerAfter([event], pet, ledgerAfter(['task-done']));
    expect(pet).toEqual(through(aPet(), event));
  });
});

describe('memories', () => {
  it('are of tasks, titles, failures and levels, each with its time', () => {
    const ledger = ledgerAfter(['task-done', 'pet', 'task-fail', ...repeated(8, 'session-start')]);
    expect([...ledger.memories]).toEqual([
      { kind: 'task', minute: 1, count: 1 },
      { kind: 'title', minute: 1, title: 'first-task' },
      { kind: 'failure', minute: 3 },
      { kind: 'level', minute: 11, level: 2 },
    ]);
  });

  it('are the latest eight', () => {
    const ledger = ledgerAfter([...repeated(4, 'task-done'), ...repeated(20, 'task-fail')]);
    expect([...ledger.memories]).toEqual(
      [17, 18, 19, 20, 21, 22, 23, 24].map((minute) => ({ kind: 'failure', minute })),
    );
  });
});
