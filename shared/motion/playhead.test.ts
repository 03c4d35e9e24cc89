import { expect, it } from 'vitest';
import { PROCEDURALS } from '../spec/motions.ts';
import {
  advancePlayhead,
  newPlayhead,
  OWN_TIME,
  pausePlayhead,
  performanceMs,
  rateFor,
  seekPlayhead,
  shownTimeMs,
} from './playhead.ts';

const FILE = 99;
const AUTODANCE = PROCEDURALS.indexOf('autodance');
const at = (speed, lengthMs = 10_000) => ({ ...newPlayhead(lengthMs), rate: rateFor(FILE, speed, 0) });

it.each([
  [25, 3250],
  [100, 3000],
  [133, 7290],
  [200, 6000],
])('at %i%% is at %i ms after 13 s, in one step or in many', (speed, atMs) => {
  const [once, often] = [at(speed), at(speed)];
  advancePlayhead(once, 13_000);
  for (let step = 0; step < 13_000; step++) advancePlayhead(often, 1);
  expect([once.atMs, often.atMs]).toEqual([atMs, atMs]);
});

it('stands still while paused, and stays inside the motion when sought', () => {
  const playhead = at(100);
  pausePlayhead(playhead, true);
  seekPlayhead(playhead, 50_000);
  advancePlayhead(playhead, 500);
  expect(playhead.atMs).toBe(9999);
  expect(performanceMs(playhead, FILE)).toBe(0);
});

it('performs for the rest of the pass, by the clock', () => {
  const playhead = at(25, 1_800_000);
  seekPlayhead(playhead, 1000);
  expect(performanceMs(playhead, FILE)).toBe(7_196_000);
  expect(performanceMs(playhead, 0)).toBe(0);
});

it('takes the tempo of the music for autodance alone', () => {
  expect([rateFor(AUTODANCE, 100, 9000), rateFor(AUTODANCE, 50, 15_000), rateFor(FILE, 100, 9000)]).toEqual([
    7500, 6250, 10_000,
  ]);
});

it('leaves none to the pet’s own clock until it is handled', () => {
  const playhead = newPlayhead(4000);
  expect(shownTimeMs(playhead, 0)).toBe(OWN_TIME);
  seekPlayhead(playhead, 700);
  expect(shownTimeMs(playhead, 0)).toBe(700);
});
