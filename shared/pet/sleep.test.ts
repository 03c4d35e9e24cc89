import { describe, expect, it } from 'vitest';
import { aPet, aSleepingPet } from '../testing/pets.ts';
import { msUntilState, through, timeline } from '../testing/timeline.ts';
import { touch } from './touch.ts';

describe.each([
  ['device', 30_000],
  ['desktop', 60_000],
])('falling asleep on the %s', (platform, sleepMs) => {
  const msUntilSleep = (...steps) => msUntilState(through(aPet({ platform }), ...steps), 'sleep');

  it(`takes ${sleepMs} ms, strolls and fidgets notwithstanding`, () => {
    expect(msUntilSleep()).toBe(sleepMs);
  });

  it.each([
    'pet',
    'feed',
    'play',
    'menu',
    'drag-end',
    'talk-end',
    'session-start',
    'session-resume',
    'session-end',
    'turn-end',
    'turn-cancel',
    'turn-fail',
    'task-done',
    'task-fail',
    'request-error',
  ])('starts over after %s', (event) => {
    expect(msUntilSleep(29_999, event)).toBe(sleepMs);
  });

  it('starts over after any key', () => {
    expect(msUntilSleep(29_999, touch)).toBe(sleepMs);
  });

  it.each([
    ['turn-start', 'turn-cancel'],
    ['ask', 'turn-cancel'],
    ['drag-start', 'drag-end'],
    ['talk-start', 'talk-end'],
  ])('counts from the end of ten minutes between %s and %s', (start, end) => {
    expect(msUntilSleep(start, 600_000, end)).toBe(sleepMs);
  });

  it.each(['turn-start', 'ask'])('counts from the last moment of a session that vanishes after %s', (event) => {
    expect(msUntilSleep(event, 600_000, (pet) => pet.sessions.clear())).toBe(sleepMs);
  });
});

describe('waking', () => {
  // Each story ends with the first millisecond of idling, before any habit can come due.
  const woken = (...steps) => timeline(aSleepingPet(), ...steps);

  it.each([
    ['follows at once after a pat, and joy after that', ['pet', 4601], 'wake 3000, joy 1600, idle 1'],
    ['keeps all of that joy if a second pat comes meanwhile', ['pet', 500, 'pet', 4101], 'wake 3000, joy 1600, idle 1'],
    ['follows at once after the menu', ['menu', 3001], 'wake 3000, idle 1'],
    ['follows at once after any key', [touch, 3001], 'wake 3000, idle 1'],
    ['follows in full after a meal', ['feed', 4501], 'eat 1500, wake 3000, idle 1'],
    ['follows in full after a game', ['play', 4501], 'play 1500, wake 3000, idle 1'],
    ['follows in full after both in turn', ['feed', 1000, 'play', 4501], 'eat 1000, play 1500, wake 3000, idle 1'],
    ['follows an event that shows nothing of its own', ['session-resume', 3001], 'wake 3000, idle 1'],
    ['is played once, however many the touches', ['menu', 2000, 'menu', 1000, 'menu', 1], 'wake 3000, idle 1'],
  ])('%s', (_, steps, shown) => {
    expect(woken(...steps)).toBe(shown);
  });

  it('follows in full after the pet is put down, however long the drag', () => {
    expect(woken('drag-start', 10_000, 'drag-end', 4501)).toBe('drag 10000, idle 1500, wake 3000, idle 1');
  });

  it.each([
    ['turn-start', 'wake 3000, think 1000'],
    ['ask', 'wake 3000, wait 1000'],
    ['talk-start', 'wake 3000, talk 1000'],
  ])('comes before what %s brings', (event, shown) => {
    expect(woken(event, 4000)).toBe(shown);
  });

  it.each([
    ['session-start', 6001, 'welcome 6000, idle 1'],
    ['task-done', 6001, 'celebrate 6000, idle 1'],
    ['task-fail', 10_001, 'error 4000, disappointed 6000, idle 1'],
  ])('runs out unseen behind the burst of %s', (event, ms, shown) => {
    expect(woken(event, ms)).toBe(shown);
  });

  it('shows what is left of it after a shorter burst', () => {
    expect(timeline(aSleepingPet({ welcomeMs: 1000 }), 'session-start', 3001)).toBe('welcome 1000, wake 2000, idle 1');
  });

  it('does not follow a touch in the last moment before sleep', () => {
    expect(timeline(through(aPet(), 59_999), 'pet', 1600)).toBe('joy 1600');
  });
});
