import { celebrate, disappointed, error, welcome } from '../common/clips/bursts.ts';
import { talk, think, wait, working } from '../common/clips/busy.ts';
import { look, sleep, stretch, wake, walk } from '../common/clips/quiet.ts';
import { perform } from '../common/clips/routines.ts';
import { crumbs, drag, eat, joy } from '../common/clips/touched.ts';
import { arms, type Reach } from '../common/posing.ts';
import type { PoseDesign, RigDesign } from '../design.ts';
import { accessories } from './accessories.ts';
import { AT_EASE, body } from './body.ts';
import { idle, play } from './clips.ts';
import { FOOD } from './food.ts';

const RAISED: Reach = { upper: 40, fore: 55, forward: 12 };
const LOWERED: Reach = { upper: -50, fore: 32, open: 4 };
const LIMP: PoseDesign = { ...arms({ upper: -48, fore: -12, forward: 58, open: 6 }), tail: [26, -82, 0] };

export const lobster: RigDesign = {
  ...body,
  clips: {
    idle,
    walk: walk(
      arms({ upper: -48, fore: 22 }, { upper: -42, fore: 22, forward: 0 }),
      arms({ upper: -22, fore: 56 }, { upper: -10, fore: 30, forward: 0 }),
    ),
    stretch: stretch({ upper: 32, fore: 62, forward: 12, open: 24 }, { upper: -42, fore: 20, forward: 35, open: 4 }),
    look: look(arms({ upper: -55, fore: 78, forward: 30 }, LOWERED), [-12, 10]),
    sleep: sleep(LIMP),
    wake: wake(LIMP, { upper: -25, fore: 108, forward: 70 }),
    joy: joy(RAISED),
    eat: eat(FOOD, [-2, -4], { upper: -62, fore: 112, forward: 55, open: 30 }, { ...AT_EASE, open: 26 }),
    play,
    drag: drag([0, 78], { upper: -45, fore: -48, open: 10 }),
    welcome: welcome({ ...RAISED, upper: 24, fore: 66 }, LOWERED),
    think: think({ upper: -62, fore: 118, forward: 70 }, LOWERED),
    working: working({ upper: 0, fore: -92, forward: 55, open: 12 }, { upper: -15, fore: 25, forward: 50, open: 30 }),
    wait: wait({ upper: -52, fore: 24, open: 18 }),
    talk: talk({ upper: -32, fore: 54 }),
    celebrate: celebrate(RAISED, [-3, 15]),
    error: error({ upper: -5, fore: 42 }),
    disappointed: disappointed(LIMP),
    perform,
  },
  crumbs: crumbs(FOOD),
  accessories,
};
