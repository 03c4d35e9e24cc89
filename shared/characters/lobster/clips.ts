// The clips that are the lobster's alone.
import { arms, type Reach, stance } from '../common/posing.ts';
import { moving } from '../common/props.ts';
import { BALL, TURNED_BALL } from '../common/stamps/things.ts';
import type { ClipDesign, PoseDesign } from '../design.ts';
import { AT_EASE } from './body.ts';

const breathingIn: PoseDesign = {
  ...arms({ ...AT_EASE, upper: -32, fore: 53 }),
  height: 1.025,
  crest: [0, 0, 6],
};
const snip = (open: number): PoseDesign => arms({ ...AT_EASE, upper: -28, fore: 56, open }, AT_EASE);

/** Two breaths, a snip-snip and a flick of the tail. */
export const idle: ClipDesign = {
  frames: 48,
  keys: {
    0: {},
    10: breathingIn,
    20: { crest: [0, 0, -5] },
    24: snip(38),
    26: snip(-8),
    28: snip(38),
    30: snip(-8),
    36: { ...breathingIn, tailTip: [24, 0, 0] },
    40: { ...breathingIn, tailTip: [-10, 0, 0], crestL: [0, 0, -12] },
  },
};

const batting: Reach = { upper: 8, fore: 62, open: 36 };
const ready: Reach = { upper: -48, fore: 40, open: 20 };

/** Bats a ball over its head from claw to claw. */
export const play: ClipDesign = {
  frames: 18,
  base: { mouth: 'grin', crest: [0, 0, -28] },
  keys: {
    0: { ...arms(batting, ready), ...stance(0, -3), head: [-5, -8, -4], legR: [0, 0, -28], shift: [0, 2] },
    4: { ...arms(ready), head: [-12, 0, 0], height: 1.02, eyes: 'happy' },
    7: { ...arms(ready, { ...batting, upper: -25 }), head: [0, 10, 0], height: 0.92 },
    9: { ...arms(ready, batting), ...stance(0, 3), head: [-5, 14, 4], legL: [0, 0, 28], shift: [0, 2] },
    13: { ...arms(ready), head: [-12, 0, 0], height: 1.02, eyes: 'happy' },
    16: { ...arms({ ...batting, upper: -25 }, ready), head: [0, -8, 0], height: 0.92 },
  },
  props: [
    moving(BALL, 'floor', [0, -30, 61], [1, -24, 70], [2, -16, 76], [3, -7, 78]),
    moving(TURNED_BALL, 'floor', [4, 3, 78], [5, 13, 76], [6, 22, 68], [7, 29, 54], [8, 31, 53]),
    moving(BALL, 'floor', [9, 30, 61], [10, 24, 70], [11, 16, 76], [12, 7, 78]),
    moving(TURNED_BALL, 'floor', [13, -3, 78], [14, -13, 76], [15, -22, 68], [16, -29, 54], [17, -31, 53]),
  ],
};
