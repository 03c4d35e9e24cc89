import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DEGREE } from '../../../../shared/maths/fixed.ts';
import { DANCE_BONES, DANCE_FRAME_MS, danceLengthMs } from '../../../../shared/motion/dance.ts';
import { clippedMoments, poseAt } from '../../../dev/testing/dancing.ts';
import { bakeVmd } from '../vmd/bake.ts';
import { OWN_DANCES } from './dances.ts';
import { vmdOf } from './score.ts';

test('the folder holds no other dances than those that make.ts writes', () => {
  const files = readdirSync(new URL('.', import.meta.url)).filter((name) => name.endsWith('.vmd'));
  expect(files.sort()).toEqual(Object.keys(OWN_DANCES).sort());
});

describe.each(Object.entries(OWN_DANCES))('%s', (name, steps) => {
  const bytes = readFileSync(new URL(name, import.meta.url));
  const { dance, leftOut } = bakeVmd(bytes);

  test('is what make.ts writes', () => {
    expect(bytes.equals(vmdOf(steps))).toBe(true);
  });

  test('plays whole, inside the square', () => {
    expect(leftOut).toEqual({ bones: [], morphs: [] });
    expect(clippedMoments(dance, 100)).toEqual([]);
  });

  test('ends where it begins', () => {
    const [first, last] = [0, danceLengthMs(dance) - DANCE_FRAME_MS].map((ms) => poseAt(dance, ms).turns);
    const gaps = DANCE_BONES.flatMap((bone) =>
      ['x', 'y', 'z'].map((axis) => Math.abs(first[bone][axis] - last[bone][axis])),
    );
    expect(Math.max(...gaps) / DEGREE).toBeLessThan(12);
  });
});
