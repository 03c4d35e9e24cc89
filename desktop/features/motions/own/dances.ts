// The motions that come with Twinpet.
import type { Reach } from '../../../../shared/characters/common/posing.ts';
import { mirrored, type Step } from './score.ts';

const EASY: Reach = { upper: -38, fore: 40 };
const LOW: Reach = { upper: -42, fore: -12 };
const WIDE: Reach = { upper: -8, fore: 18 };
const CLAWS_UP: Reach = { upper: -12, fore: 66 };
const HIGH: Reach = { upper: 36, fore: 58, forward: 12 };

const HAPPY = ['笑い'];
const LAUGHING = ['笑い', 'い'];
const WINKING = ['ウィンク', 'い'];

const both = (reach: Reach): Pick<Step, 'left' | 'right'> => ({ left: reach, right: reach });
const bothWays = (steps: Step[]): Step[] => [...steps, ...steps.map(mirrored)];
const stand = (frames: number): Step => ({ frames, ...both(EASY) });
const crouch = (frames: number): Step => ({
  frames,
  at: [0, -2.6, 0],
  head: [8, 0, 0],
  ...both(LOW),
  snap: true,
  face: ['はぅ'],
});

function airborne(height: number): Pick<Step, 'at' | 'leftFoot' | 'rightFoot'> {
  return { at: [0, height, 0], leftFoot: [1, height + 0.5, 0], rightFoot: [-1, height + 0.5, 0] };
}

const waving: Step = {
  frames: 6,
  at: [1, -0.2, 0],
  turn: [0, 0, -5],
  head: [0, -6, -9],
  left: EASY,
  right: HIGH,
  rightFoot: [-1, 1, 0],
};
const wave: Step[] = [
  { ...waving, right: { ...HIGH, fore: 76 }, face: LAUGHING },
  { ...waving, at: [1, -1, 0], head: [0, -6, -4], right: { upper: 18, fore: 24 }, face: LAUGHING },
];

/** Waves with each claw in turn, bows, and hops. */
const hello: Step[] = [
  ...bothWays([{ frames: 6, at: [0, -1.4, 0], ...both(EASY), face: ['あ'] }, ...wave, ...wave, ...wave]),
  stand(9),
  { frames: 9, at: [0, -1, 0], chest: [14, 0, 0], head: [10, 0, 0], ...both(LOW), snap: true, face: ['まばたき'] },
  { frames: 9, at: [0, -1.2, 0], chest: [16, 0, 0], head: [12, 0, 0], ...both(LOW), snap: true, face: ['まばたき'] },
  crouch(6),
  { frames: 6, pace: 'slowing', ...airborne(3.6), head: [-8, 0, 0], ...both(HIGH), face: LAUGHING },
  { frames: 6, pace: 'quickening', at: [0, -2, 0], ...both(WIDE), face: HAPPY },
  stand(9),
  stand(12),
];

/** One foot reaches out, and the other joins it with a snap of the claws. */
function sidestep(from: number, to: number): Step[] {
  const way = Math.sign(to - from);
  const [lead, trail] = way > 0 ? ['leftFoot', 'rightFoot'] : ['rightFoot', 'leftFoot'];
  const [front, back] = way > 0 ? ['left', 'right'] : ['right', 'left'];
  return [
    {
      frames: 6,
      at: [(from + to) / 2, 0, 0],
      turn: [0, 10 * way, 7 * way],
      head: [0, 8 * way, 4 * way],
      ...both(CLAWS_UP),
      [front]: HIGH,
      [back]: EASY,
      [lead]: [to + way, 2.6, 1],
      [trail]: [from, 0, 0],
      face: ['お'],
    },
    {
      frames: 6,
      at: [to, -1.8, 0],
      head: [0, 0, -8 * way],
      ...both(CLAWS_UP),
      snap: true,
      leftFoot: [to, 0, 0],
      rightFoot: [to, 0, 0],
      face: LAUGHING,
    },
  ];
}

const shimmy: Step = {
  frames: 3,
  at: [0, -1.6, 0],
  turn: [0, 22, 0],
  chest: [0, -16, 6],
  left: CLAWS_UP,
  right: EASY,
  face: ['はぅ', 'い'],
};
const flourish: Step = {
  frames: 6,
  turn: [0, 0, 7],
  head: [0, 0, 8],
  left: HIGH,
  right: LOW,
  leftFoot: [2, 2, 1],
  face: WINKING,
};

/** Scuttles to each side, shimmies, and strikes a pose. */
const crabStep: Step[] = [
  ...bothWays([...sidestep(0, 2), ...sidestep(2, 4), ...sidestep(4, 2), ...sidestep(2, 0)]),
  ...[1, 2, 3, 4].flatMap(() => bothWays([shimmy])),
  flourish,
  { ...flourish, frames: 12, head: [0, 0, 12] },
  { frames: 6, at: [0, -1.8, 0], ...both(CLAWS_UP), snap: true, face: HAPPY },
];

const sway: Step[] = [
  { frames: 9, pace: 'quickening', at: [0, -1.6, 0], ...both(WIDE), face: HAPPY },
  {
    frames: 12,
    pace: 'slowing',
    at: [2, 0, 0],
    turn: [0, 12, -7],
    head: [0, 0, -8],
    left: LOW,
    right: HIGH,
    rightFoot: [-1, 2, -2],
    face: ['まばたき', 'お'],
  },
];

/** A key holds no more than half a turn, so a whole one takes three. */
const spinning = (spin: number, height: number): Step => ({
  frames: 6,
  pace: 'even',
  spin,
  ...airborne(height),
  ...both(HIGH),
  face: LAUGHING,
});
const curtsy: Step = { frames: 9, at: [0, -1.8, 0], chest: [6, 0, 0], head: [0, 0, 12], ...both(WIDE), face: WINKING };

/** Sways like a waltz, winds up, spins in the air, and curtsies. */
const twirl: Step[] = [
  ...bothWays(sway),
  ...bothWays(sway),
  { ...crouch(12), spin: -35 },
  spinning(80, 3),
  spinning(200, 4),
  spinning(320, 2),
  { frames: 6, pace: 'slowing', at: [0, -2.2, 0], ...both(WIDE), face: HAPPY },
  { frames: 9, head: [-8, 0, 0], ...both(HIGH), face: ['あ'] },
  curtsy,
  { ...curtsy, frames: 12, at: [0, -2.2, 0] },
  stand(12),
];

/** By the name of its file. */
export const OWN_DANCES: Readonly<Record<string, readonly Step[]>> = {
  'hello.vmd': hello,
  'crab-step.vmd': crabStep,
  'twirl.vmd': twirl,
};
