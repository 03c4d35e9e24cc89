// The real firmware, polled every millisecond as on a board, with switches that bounce.
import { beforeEach, expect, test } from 'vitest';
import { BenchTop } from '../../dev/testing/bench-top.ts';

let bench;
beforeEach(() => {
  bench = new BenchTop().boot().press('s', 'down', 'down', 'enter').write('10.0.0.');
});

/** A mark for each millisecond: a digit whose switch is closed, or a dash. */
function play(marks) {
  for (const mark of marks) {
    for (const key of '12') bench.device.setKey(key, key === mark);
    bench.nowMs++;
    bench.device.tick();
  }
}

const typed = () => /10\.0\.0\.(\d*)/.exec(bench.run(20).press('enter').ask('config beacon.target'))?.[1];

test.each([
  ['a key that bounces both ways types once', `1-1--11-1${'1'.repeat(60)}-1--1-1--`, '1'],
  ['a press of one millisecond counts', '1-', '1'],
  ['a double letter counts twice', `${'1'.repeat(16)}${'-'.repeat(16)}1-`, '11'],
  ['a key does not hold up another', '12-', '12'],
])('%s', (_, marks, expected) => {
  play(marks);
  expect(typed()).toBe(expected);
});

test("the console's keys are never taken for a bounce", () => {
  bench.device.type('key 1 1\nkey 1 1\nkey 1 1\n');
  play('---');
  expect(typed()).toBe('111');
});
