import { scarf, sunglasses, woollyHat } from '../common/clothes.ts';
import { umbrella } from '../common/umbrella.ts';
import type { AccessoryDesigns } from '../design.ts';

export const accessories: AccessoryDesigns = {
  sunglasses: { shapes: sunglasses([-1, 28, 14]) },
  hat: { shapes: woollyHat({ at: [0, 24.5, -1], radii: [20.5, 5, 16.5] }) },
  scarf: { shapes: scarf({ at: [0, 11, 1], radii: [15.5, 4.6, 13.5] }, [6, 3, 12]) },
  umbrella: umbrella([10, 5], 56),
};
