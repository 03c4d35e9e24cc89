import { scarf, sunglasses, woollyHat } from '../common/clothes.ts';
import { umbrella } from '../common/umbrella.ts';
import type { AccessoryDesigns } from '../design.ts';

export const accessories: AccessoryDesigns = {
  sunglasses: { shapes: sunglasses([-1, 29.5, 16]) },
  hat: { shapes: woollyHat({ at: [0, 27, -1], radii: [22.5, 5, 18.5] }), hides: ['spout*'] },
  scarf: { shapes: scarf({ at: [0, 7.5, 0], radii: [23, 5.4, 19.5] }, [8, 0, 18]) },
  umbrella: { ...umbrella([3, 3], 47), hides: ['spout*'] },
};
