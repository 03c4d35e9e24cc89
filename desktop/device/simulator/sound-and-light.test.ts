// The real firmware's speaker and backlight.
import { beforeEach, expect, test } from 'vitest';
import { BenchTop } from '../../dev/testing/bench-top.ts';

let bench;
beforeEach(() => {
  bench = new BenchTop();
});

test('a pat plays two notes, one after the other', () => {
  expect(bench.boot().press('space').run(2000).tones).toEqual([
    { atMs: 10, hertz: 1319, lengthMs: 60, volumePercent: 40 },
    { atMs: 90, hertz: 1760, lengthMs: 90, volumePercent: 40 },
  ]);
});

test.each(['key m', 'config mute true', 'config volume 0', 'config sound false'])('%s silences it for good', (line) => {
  bench.boot().ask(line);
  expect(bench.boot().press('space').run(500).tones).toEqual([]);
});

test('M puts a sign in the bar, and takes it away with a note', () => {
  const redInBar = () =>
    bench
      .run(200)
      .screen.pixels.subarray(0, 15 * 240)
      .includes(0xfa8a);
  bench.boot().press('m');
  expect(redInBar()).toBe(true);
  bench.press('m');
  expect([redInBar(), bench.tones.length]).toEqual([false, 1]);
});

test('asleep, the screen is dim and has 4 frames a second, until any key', () => {
  expect(bench.boot().run(29_000).backlight).toBe(80);
  bench.run(2000).frameCount = 0;
  expect([bench.run(10_000).backlight, bench.frameCount]).toEqual([20, 40]);
  expect([bench.press('q').backlight, bench.frameCount > 40]).toEqual([80, true]);
});

test('a treat, a game, a success, a failure and a question each have a tune of their own, and thinking has none', () => {
  const tuneOf = (event) => {
    const each = new BenchTop().boot();
    each.ask(`emit ${event}`);
    return each
      .run(1000)
      .tones.map(({ hertz }) => hertz)
      .join();
  };
  const tunes = ['turn-start', 'feed', 'play', 'task-done', 'task-fail', 'ask'].map(tuneOf);
  expect([tunes[0], new Set(tunes).size]).toEqual(['', 6]);
});
