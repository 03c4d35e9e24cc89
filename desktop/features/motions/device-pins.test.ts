import { expect, test } from 'vitest';
import { someDance } from '../../dev/testing/acts.ts';
import { DancingEnds } from '../../dev/testing/dancing-ends.ts';

test("a pinned motion's speed comes back on the device, when it is chosen again and when it is pinned again alone", () => {
  const ends = new DancingEnds();
  const motion = ends.add('wave', someDance({ counter: 1 }, 400));
  function speed() {
    const { atMs } = ends.deviceSlot;
    return ends.run(90).deviceSlot.atMs - atMs;
  }
  ends.order({ do: 'pin', motion }).order({ do: 'tune', motion, tuning: { speed: 200, offsets: {}, layers: [] } });
  ends.order({ do: 'use', motion: 0 }).run(3000).press('c', 'up', 'enter').run(500);
  expect(speed()).toBe(200);

  ends.part().press('p');
  expect(speed()).toBe(100);
  ends.press('p');
  expect(speed()).toBe(200);
});

test('unpinned in mid-performance on the device, a motion performs to the end of its pass at the shared speed', () => {
  const ends = new DancingEnds();
  const motion = ends.add('wave', someDance({ counter: 1 }, 80));
  ends.order({ do: 'pin', motion }).order({ do: 'tune', motion, tuning: { speed: 200, offsets: {}, layers: [] } });
  ends.run(1000).part().press('c', 'enter', 'p');
  expect(ends.run(3000).ask('status')).toContain('state: perform');
  expect(ends.run(1100).ask('status')).toContain('state: idle');
});
