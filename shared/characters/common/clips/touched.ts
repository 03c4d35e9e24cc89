// What the pet does when it is patted, fed or picked up.
import type { ClipDesign, Pair, PoseDesign, PropDesign, StampDesign } from '../../design.ts';
import { arms, type Reach, stance } from '../posing.ts';
import { drifting, held, moving } from '../props.ts';
import { CRUMB, DROP, DROPLET, HEART, SMALL_HEART } from '../stamps/feelings.ts';
import { GLOVE } from '../stamps/things.ts';

export const JOY_FRAMES = 19;

/** They are fixed to the floor, so that they stay in the picture whatever state a pat is laid over. */
export const HEARTS: PropDesign[] = [
  ...drifting(HEART, 'floor', JOY_FRAMES, { from: [-32, 66], to: [-34, 78], start: 14, lasts: 16 }),
  ...drifting(HEART, 'floor', JOY_FRAMES, { from: [32, 66], to: [34, 78], start: 6, lasts: 17 }),
  ...drifting(SMALL_HEART, 'floor', JOY_FRAMES, { from: [-36, 10], to: [-40, 21], start: 17, lasts: 13 }),
  ...drifting(SMALL_HEART, 'floor', JOY_FRAMES, { from: [-2, 77], to: [-4, 84], start: 7, lasts: 10 }),
];

export function joy(raised: Reach): ClipDesign {
  const open = arms({ ...raised, open: 34 });
  const shut = arms({ ...raised, upper: raised.upper - 2, fore: raised.fore - 3, open: 4 });
  return {
    frames: JOY_FRAMES,
    base: { eyes: 'happy', mouth: 'grin' },
    keys: {
      0: { ...open, ...stance(0, 3), shift: [0, 2], height: 1.05, legL: [0, 0, 25], tailTip: [20, 0, 0] },
      5: { ...shut, height: 0.96 },
      9: { ...open, ...stance(0, -3), shift: [0, 2], height: 1.05, legR: [0, 0, -25], tailTip: [20, 0, 0] },
      14: { ...shut, height: 0.96 },
    },
    props: HEARTS,
  };
}

function spill(start: number): PropDesign[] {
  return [
    moving(CRUMB, 'head', [start, -9, 6], [start + 2, -16, 5], [start + 5, -21, -8]),
    moving(CRUMB, 'head', [start, 6, 5], [start + 2, 13, 5], [start + 5, 17, -6]),
    moving(CRUMB, 'head', [start + 1, -3, 2], [start + 5, -6, -13]),
  ];
}

/** The food dwindles under the mouth, as crumbs fly. */
export function crumbs(food: readonly StampDesign[]): PropDesign[] {
  const starts = [0, 6, 12];
  const morsels = starts.map((start, bite) => moving(food[bite + 1], 'head', [start, -2, 0], [start + 5, -2, -3]));
  return [...morsels, ...starts.flatMap(spill)];
}

/** Three bites. The food is drawn as it is before each, at this place under the mouth. */
export function eat(food: readonly StampDesign[], [x, y]: Pair, holding: Reach, other = holding): ClipDesign {
  const gape: PoseDesign = { ...arms(holding, other), head: [-5, 0, 0], height: 1.04, eyes: 'open', mouth: 'open' };
  const chomp: PoseDesign = {
    ...arms({ ...holding, upper: holding.upper + 8 }, { ...other, open: 0 }),
    head: [6, 0, 0],
    height: 0.93,
    eyes: 'happy',
    mouth: 'flat',
  };
  const chew: PoseDesign = { ...arms(holding, other), eyes: 'happy', mouth: 'smile', tailTip: [20, 0, 0] };
  return {
    frames: 18,
    keys: {
      0: gape,
      3: chomp,
      5: chew,
      6: { ...gape, eyes: 'happy' },
      9: chomp,
      11: chew,
      12: { ...gape, eyes: 'happy' },
      14: chomp,
      16: chew,
    },
    props: [
      moving(food[0], 'head', [0, x, y], [2, x, y + 3]),
      moving(food[1], 'head', [3, x, y + 4], [5, x, y], [6, x, y], [8, x, y + 4]),
      moving(food[2], 'head', [9, x, y + 5], [11, x, y + 1], [13, x, y + 5]),
      moving(food[3], 'head', [14, x, y + 6], [17, x, y + 2]),
      ...[2, 8, 12].flatMap(spill),
    ],
  };
}

/** Swings from a hand that holds it by the top of the head. Hand and sleeve have their middle at this place. */
export function drag(hand: Pair, flailing: Reach): ClipDesign {
  const high: Reach = { ...flailing, upper: flailing.upper + 22, fore: flailing.fore + 25, open: 35 };
  const swung = (way: number): PoseDesign => ({
    ...stance(0, 6 * way),
    shift: [6 * way - 1, 8],
    head: [0, 0, -5 * way],
    ...(way > 0 ? arms(high, flailing) : arms(flailing, high)),
  });
  return {
    frames: 12,
    base: { eyes: 'wide', mouth: 'wobbly', height: 1.04, crest: [0, 0, -42], tail: [-20, -62, 0], shin: [35, 0, 0] },
    keys: {
      0: { ...swung(1), legL: [-45, 0, 28], legR: [20, 0, -5] },
      6: { ...swung(-1), legR: [-45, 0, -28], legL: [20, 0, 5] },
    },
    props: [
      held(GLOVE, 'floor', hand, [0, 11]),
      ...drifting(DROP, 'head', 12, { from: [23, 25], to: [32, 22], start: 10, lasts: 6 }),
      ...drifting(DROPLET, 'head', 12, { from: [-24, 25], to: [-32, 22], start: 4, lasts: 6 }),
    ],
  };
}
