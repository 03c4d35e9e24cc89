import { expect, test } from 'vitest';
import { DEGREE, ONE, PIXEL } from '../maths/fixed.ts';
import { swayAt } from './sway.ts';

const near = (value) => expect.closeTo(value, 1);

test.each([
  ['none', 500, {}],
  ['bob', 0, {}],
  ['bob', 500, { up: 3 }],
  ['bob', 1500, { up: 3 }],
  ['wiggle', 167, { degrees: 4 }],
  ['wiggle', 500, { degrees: -4 }],
  ['squash', 0, {}],
  ['squash', 375, { percent: 87.5 }],
  ['shake', 83, { right: 3 }],
  ['shake', 250, { right: -3 }],
  ['sigh', 0, {}],
  ['sigh', 1500, { percent: 93.75 }],
  ['hop', 208, { up: 8 }],
  ['hop', 625, { percent: 90 }],
  ['tilt', 417, { up: 2, degrees: 5 }],
  ['tilt', 1250, { up: 2, degrees: -5 }],
  ['float', 750, { up: 7 }],
  ['float', 2250, { up: 1 }],
  ['wave', 250, { right: -2, degrees: 3 }],
  ['wave', 750, { right: 2, degrees: -3 }],
])('%s at %i ms is %j', (motion, ms, { right = 0, up = 0, degrees = 0, percent = 100 }) => {
  const { shiftX, shiftY, lean, height } = swayAt(motion, ms);
  expect([shiftX / PIXEL, shiftY / PIXEL, lean / DEGREE, (100 * height) / ONE]).toEqual(
    [right, up, degrees, percent].map(near),
  );
});
