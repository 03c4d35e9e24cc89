import { expect, test } from 'vitest';
import { layoutOf } from './layout.ts';

test.each([2, 3, 4])(
  'from above, all of %i characters stay on the stage, however far the camera goes round',
  (count) => {
    for (let yaw = -180; yaw < 180; yaw += 15) {
      const { side, feet } = layoutOf(count, { yaw, pitch: 50, zoom: 1, pan: { x: 0, y: 0 } }, 1280, 720);
      // A tail may reach a fifth of the square below the feet.
      expect(feet.at(-1).y + side / 5).toBeLessThan(360);
      expect(feet[0].y - side).toBeGreaterThan(-360);
    }
  },
);
