import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { combined, dot, moveTowards, rotated, rotationBy, scaled, sum } from './vector.ts';

const vector = (x, y, z) => ({ x, y, z });
const degrees = ({ x = 0, y = 0, z = 0 }) => rotationBy(vector(x * 16, y * 16, z * 16));
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);

describe('vectors', () => {
  it('add', () => {
    expect(sum(vector(1, 2, 3), vector(10, 20, 30))).toEqual(vector(11, 22, 33));
  });

  it('scale by a fraction', () => {
    expect(scaled(vector(100, -200, 400), 1024)).toEqual(vector(25, -50, 100));
  });

  it('measure along a direction', () => {
    expect(dot(vector(100, 200, 800), vector(4096, -2048, 1024))).toBe(200);
  });

  it('move part of the way to a goal', () => {
    const place = vector(0, 100, -40);
    moveTowards(place, vector(400, 0, 40), 1024);
    expect(place).toEqual(vector(100, 75, -20));
  });
});

describe('a rotation', () => {
  const point = vector(100, 200, 300);

  it.each([
    ['no axis', {}, vector(100, 200, 300)],
    ['x', { x: 90 }, vector(100, -300, 200)],
    ['y', { y: 90 }, vector(300, 200, -100)],
    ['z', { z: 90 }, vector(-200, 100, 300)],
    ['z before x', { z: 90, x: 90 }, vector(-200, -300, 100)],
    ['x before y', { x: 90, y: 90 }, vector(200, -300, -100)],
    ['z before y', { z: 90, y: 90 }, vector(300, 100, 200)],
  ])('is right-handed, and turns about %s', (_, angles, place) => {
    expect(rotated(point, degrees(angles))).toEqual(place);
  });

  it('combines with another, the inner one first', () => {
    expect(rotated(point, combined(degrees({ x: 90 }), degrees({ z: 90 })))).toEqual(vector(300, 100, 200));
  });

  describe('by any angles', () => {
    const angle = fc.integer({ min: -360, max: 360 });
    const angles = fc.record({ x: angle, y: angle, z: angle });
    const far = vector(2000, -3000, 6000);

    it('is the turn about z, then x, then y, to within rounding', () => {
      fc.assert(
        fc.property(angles, ({ x, y, z }) => {
          const oneByOne = [{ z }, { x }, { y }].map(degrees).reduce(rotated, far);
          expect(distance(rotated(far, degrees({ x, y, z })), oneByOne)).toBeLessThan(14);
        }),
      );
    });

    it('keeps lengths, to within rounding', () => {
      fc.assert(
        fc.property(angles, (chosen) => {
          expect(Math.abs(distance(rotated(far, degrees(chosen)), vector(0, 0, 0)) - 7000)).toBeLessThan(14);
        }),
      );
    });
  });
});
