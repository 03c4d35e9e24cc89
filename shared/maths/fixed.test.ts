import { describe, expect, it } from 'vitest';
import { clamp, cosine, ease, mix, nearestPixel, sine, times, wrap } from './fixed.ts';

describe.each([
  ['sine', sine, Math.sin, [0, 4096, 0, -4096]],
  ['cosine', cosine, Math.cos, [4096, 0, -4096, 0]],
])('%s', (_, fixed, real, atRightAngles) => {
  it('is within one 4096th of the true value at every angle, two turns either way', () => {
    const angles = Array.from({ length: 4 * 5760 + 1 }, (_, index) => index - 2 * 5760);
    const errors = angles.map((angle) => Math.abs(fixed(angle) - 4096 * real((angle * Math.PI) / 2880)));
    expect(Math.max(...errors)).toBeLessThanOrEqual(1);
  });

  it('is exact at right angles', () => {
    expect([0, 1440, 2880, 4320].map((angle) => fixed(angle) | 0)).toEqual(atRightAngles);
  });
});

describe('fractions', () => {
  it('multiply, rounding down', () => {
    expect([times(1000, 4096), times(1000, 1024), times(3, 2048), times(-3, 2048)]).toEqual([1000, 250, 1, -2]);
  });

  it('multiply numbers whose product passes 32 bits', () => {
    expect(times(2_000_000_000, 2048)).toBe(1_000_000_000);
  });

  it('mix from one value to another', () => {
    expect([0, 1024, 4096].map((fraction) => mix(100, -300, fraction))).toEqual([100, 0, -300]);
  });

  it('ease in and out', () => {
    expect([0, 1024, 2048, 3072, 4096].map(ease)).toEqual([0, 640, 2048, 3456, 4096]);
  });
});

describe('whole numbers', () => {
  it('clamp to both ends', () => {
    expect([-6, -5, 0, 5, 6].map((value) => clamp(value, -5, 5))).toEqual([-5, -5, 0, 5, 5]);
  });

  it('wrap to a remainder that is never negative', () => {
    expect([-11, -10, -1, 0, 9, 10].map((value) => wrap(value, 10))).toEqual([9, 0, 9, 0, 9, 0]);
  });

  it('round to the nearest pixel, halves upwards', () => {
    expect([-129, -128, 127, 128, 512].map(nearestPixel)).toEqual([-1, 0, 0, 1, 2]);
  });
});
