import { celebrate, disappointed, error, welcome } from '../common/clips/bursts.ts';
import { talk, think, wait, working } from '../common/clips/busy.ts';
import { look, sleep, stretch, wake, walk } from '../common/clips/quiet.ts';
import { perform } from '../common/clips/routines.ts';
import { crumbs, drag, eat, joy } from '../common/clips/touched.ts';
import { arms, type Reach, rightArm } from '../common/posing.ts';
import type { RigDesign } from '../design.ts';
import { accessories } from './accessories.ts';
import { AT_EASE, body } from './body.ts';
import { idle, play } from './clips.ts';
import { FOOD } from './food.ts';

const RAISED: Reach = { upper: 33, fore: 50, forward: 0 };
const LIMP = arms({ upper: -45, fore: -38, forward: 35 });

export const whale: RigDesign = {
  ...body,
  clips: {
    idle,
    walk: walk(
      arms({ upper: -35, fore: -24 }, { upper: -35, fore: -25 }),
      arms(AT_EASE, { upper: -70, fore: -135, forward: 45 }),
    ),
    stretch: stretch({ upper: 24, fore: 38, forward: 0, open: 18 }, { upper: -40, fore: -120, forward: 45 }),
    look: look(rightArm({ upper: -50, fore: 60, forward: 45 }), [-14, 12]),
    sleep: sleep(LIMP),
    wake: wake(LIMP, { upper: 45, fore: 110, forward: 60 }),
    joy: joy(RAISED),
    eat: eat(FOOD, [-2, -4], { upper: -75, fore: 170, forward: 55 }),
    play,
    drag: drag([-3, 78], { upper: -25, fore: -20 }),
    welcome: welcome({ ...RAISED, upper: 15, fore: 52 }, AT_EASE),
    think: think({ upper: -10, fore: 155, forward: 80 }, AT_EASE),
    working: working({ upper: -65, fore: -110, forward: 55 }, { upper: -20, fore: 15, forward: 50 }),
    wait: wait({ upper: -70, fore: -140, forward: 60 }),
    talk: talk({ upper: -20, fore: 25 }),
    celebrate: celebrate(RAISED, [-1, 13]),
    error: error({ upper: 15, fore: 35 }),
    disappointed: disappointed(LIMP),
    perform,
  },
  crumbs: crumbs(FOOD),
  accessories,
};
