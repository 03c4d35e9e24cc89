import { expect, test } from 'vitest';
import { newPlayhead } from '../../../../shared/motion/playhead.ts';
import { TrackClock } from './track-clock.ts';

/** Under a motion of 2 s. Each step is a moment, and what is then seen of the playhead, if anything. */
function placesOf(trackMs, ...steps) {
  const clock = new TrackClock();
  return steps.map(([nowMs, seen]) => {
    if (seen) clock.see({ ...newPlayhead(2000), motion: 9, atEpochMs: nowMs, ...seen });
    return clock.placeAt(nowMs, trackMs);
  });
}

test('a track that is longer than its motion plays on, and then falls in with the motion again', () => {
  expect(placesOf(5000, [0, {}], [2500], [3000, { atMs: 1000 }], [4900], [5100], [6100, { atMs: 100 }])).toEqual([
    0, 2500, 3000, 4900, 1100, 2100,
  ]);
});

test('a shorter one is over until the motion begins again', () => {
  expect(placesOf(1000, [0, {}], [1500], [2100], [2200, { atMs: 200 }])).toEqual([0, 1500, 100, 200]);
});

test('a pause or a new speed keeps its place, and a seek or another motion does not', () => {
  const steps = [[0, {}], [2500, { atMs: 500, isPaused: true }], [9000, { atMs: 500, rate: 20_000 }], [10_000]];
  expect(placesOf(60_000, ...steps)).toEqual([0, 2500, 2500, 4500]);
  for (const change of [{ atMs: 1500 }, { atMs: 500, motion: 10 }])
    expect(placesOf(60_000, ...steps, [10_000, change]).at(-1)).toBe(change.atMs);
});
