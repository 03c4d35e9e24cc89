import type { Prop } from '../rig/clip.ts';
import type { Effects } from '../rig/effects.ts';
import { PET_SIZE } from '../spec/screen.ts';
import { bakeProp } from './bake/clip.ts';
import { HEARTS, JOY_FRAMES } from './common/clips/touched.ts';
import { held, moving } from './common/props.ts';
import { CRUMB } from './common/stamps/feelings.ts';
import { COILED_SCARF, SMALL_UMBRELLA, SUNGLASSES, WOOLLY_HAT } from './common/stamps/wardrobe.ts';
import type { PropDesign, StampDesign } from './design.ts';

/** Nobody knows where a sprite's mouth is, so crumbs fly from the middle of the square. */
const CRUMBS: PropDesign[] = [
  moving(CRUMB, 'floor', [0, -6, 36], [2, -15, 37], [4, -21, 27], [8, -26, 2]),
  moving(CRUMB, 'floor', [0, 6, 35], [2, 14, 35], [4, 19, 24], [7, 22, 2]),
  moving(CRUMB, 'floor', [2, -2, 32], [5, -6, 22], [8, -8, 2]),
  moving(CRUMB, 'floor', [4, 3, 32], [6, 7, 26], [8, 10, 12]),
];

function standingAside(stamp: StampDesign): Prop[] {
  const x = (PET_SIZE - stamp.rows[0].length) / 2 - 2;
  return [bakeProp(held(stamp, 'floor', [x, stamp.rows.length / 2 - 1], [0, 0]))];
}

/** What is drawn over a sprite-sheet character. @baked */
export const SPRITE_EFFECTS: Effects = {
  hearts: { frames: JOY_FRAMES, props: HEARTS.map(bakeProp) },
  crumbs: { frames: 9, props: CRUMBS.map(bakeProp) },
  accessories: {
    none: [],
    sunglasses: standingAside(SUNGLASSES),
    hat: standingAside(WOOLLY_HAT),
    scarf: standingAside(COILED_SCARF),
    umbrella: standingAside(SMALL_UMBRELLA),
  },
};
