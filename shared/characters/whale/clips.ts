// The clips that are the whale's alone.
import { arms, stance } from '../common/posing.ts';
import { moving } from '../common/props.ts';
import { BALL, TURNED_BALL } from '../common/stamps/things.ts';
import type { ClipDesign, PoseDesign } from '../design.ts';
import { AT_EASE } from './body.ts';

const afloat: PoseDesign = { ...arms({ upper: -50, fore: -52, open: 20 }), height: 1.025, crest: [0, 0, 6] };
const patting = arms({ ...AT_EASE, fore: -115, forward: 50 });

/** Two breaths, a pat-pat of the belly and a wag of the fluke. */
export const idle: ClipDesign = {
  frames: 48,
  keys: {
    0: {},
    10: { ...afloat, tailTip: [-10, 0, 0] },
    20: { crest: [0, 0, -8] },
    23: afloat,
    26: { ...patting, height: 0.98 },
    29: {},
    32: { ...patting, height: 0.98 },
    37: { ...afloat, tailTip: [-14, 0, 0] },
    42: { tailTip: [10, 0, 0] },
  },
};

const balancing = (way: number): PoseDesign => ({
  ...arms({ upper: -15 + 18 * way, fore: -10 + 28 * way }, { upper: -15 - 18 * way, fore: -10 - 28 * way }),
  ...stance(0, -4 * way),
});

/** Keeps a ball in the air on its spout. */
export const play: ClipDesign = {
  frames: 18,
  base: { eyes: 'up', mouth: 'grin', head: [-6, 0, 0], crest: [0, 0, -10], height: 0.95 },
  keys: {
    0: { ...balancing(1), legR: [0, 0, -30] },
    4: { ...arms({ upper: -40, fore: -30 }), height: 0.86, crest: [0, 0, -35], eyes: 'happy' },
    7: { ...balancing(-1), height: 0.99, eyes: 'happy' },
    9: { ...balancing(-1), legL: [0, 0, 30] },
    13: { ...arms({ upper: -40, fore: -30 }), height: 0.86, crest: [0, 0, -35], eyes: 'happy' },
    16: { ...balancing(1), height: 0.99, eyes: 'happy' },
  },
  props: [
    moving(BALL, 'floor', [0, 3, 76], [2, 1, 76], [4, -2, 76]),
    moving(TURNED_BALL, 'floor', [5, -3, 76], [7, -6, 76], [8, -7, 76]),
    moving(BALL, 'floor', [9, -7, 76], [11, -5, 76], [13, -2, 76]),
    moving(TURNED_BALL, 'floor', [14, -1, 76], [16, 2, 76], [17, 3, 76]),
  ],
};
