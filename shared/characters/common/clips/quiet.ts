// What the pet does when left alone.
import type { ClipDesign, Pair, PoseDesign, PropDesign } from '../../design.ts';
import { arms, leftArm, type Reach, SITTING, stance } from '../posing.ts';
import { behind, cycling, held, moving } from '../props.ts';
import { BUBBLE, DROPLET, PUFF, SMALL_BUBBLE, SMALL_PUFF, STRAIN } from '../stamps/feelings.ts';
import { flipped } from '../stamps/inked.ts';
import { BIG_Z, MIDDLE_Z, SMALL_Z } from '../stamps/signs.ts';
import { ALARM_CLOCK, MAGNIFIER, SUN } from '../stamps/things.ts';

const FORWARD = { leg: [-58, 0, 0], shin: [18, 0, 0] } as const;
const BACK = { leg: [46, 0, 0], shin: [28, 0, 0] } as const;

/** Two steps, with the arms of each. The hips are turned further than the chest and head, so that both eyes still show. */
export function walk(first: PoseDesign, second: PoseDesign): ClipDesign {
  const landing: PoseDesign = { height: 0.96, shift: [0, 1] };
  const passing: PoseDesign = { height: 1.03, shift: [0, 3] };
  return {
    frames: 12,
    base: { ...stance(-54), chest: [6, 22, 0], head: [-6, 16, 0], tail: [8, -28, 0] },
    keys: {
      0: { ...landing, ...first, legR: FORWARD.leg, shinR: FORWARD.shin, legL: BACK.leg, shinL: BACK.shin },
      3: { ...passing, ...first, legL: [-30, 0, 0], shinL: [55, 0, 0], head: [-9, 16, -3] },
      6: { ...landing, ...second, legL: FORWARD.leg, shinL: FORWARD.shin, legR: BACK.leg, shinR: BACK.shin },
      9: { ...passing, ...second, legR: [-30, 0, 0], shinR: [55, 0, 0], head: [-9, 16, 3] },
    },
    props: [0, 6].flatMap((frame) => [
      moving(PUFF, 'floor', [frame, 15, 0], [frame + 5, 28, 1]),
      moving(SMALL_PUFF, 'floor', [frame, 29, 1], [frame + 3, 38, 3]),
    ]),
  };
}

/** A yawn on tiptoe, with both arms straight out, leaning one way and then the other. */
export function stretch(slope: number): ClipDesign {
  const reaching = (lean: number, height: number): PoseDesign => ({
    ...arms({ upper: slope, fore: slope + 4, open: 8, forward: 15 }),
    chest: [0, 0, lean],
    height,
  });
  const trembles = (way: number): PropDesign =>
    moving(way > 0 ? STRAIN : flipped(STRAIN), 'floor', ...cycling(20, [35 * way, 60], [36 * way, 61]));
  return {
    frames: 20,
    base: { eyes: 'shut', mouth: 'open', head: [-10, 0, 0], leg: [0, 0, 14], shin: [35, 0, 0], crest: [0, 0, -8] },
    keys: {
      0: reaching(5, 1.08),
      4: reaching(10, 1.11),
      9: { ...reaching(0, 1.12), eyes: 'squeezed' },
      13: reaching(-10, 1.11),
      17: { ...arms({ upper: slope - 20, fore: slope + 25 }), height: 0.98, head: [0, 0, 0], mouth: 'round' },
    },
    props: [trembles(1), trembles(-1), held(DROPLET, 'head', [14, 11], [0, 19])],
  };
}

/** Peers about through a magnifying glass, which this arm holds up to the leading eye. */
export function look(holding: PoseDesign, eye: Pair): ClipDesign {
  return {
    frames: 29,
    base: { ...holding, eyes: 'open', mouth: 'round' },
    keys: {
      0: { chest: [0, 0, 9], head: [0, 0, -5] },
      4: { chest: [0, 0, 12], head: [0, 0, -8], shift: [-1, 0], legL: [0, 0, 28] },
      9: { chest: [0, 0, 12], head: [0, 0, -8], shift: [-1, 0], legL: [0, 0, 20] },
      12: { height: 0.92, mouth: 'flat' },
      16: { chest: [0, 0, -9], head: [0, 0, 5], shift: [3, 1], height: 1.06, eyes: 'aside' },
      22: { chest: [0, 0, -10], head: [0, 0, 6], shift: [3, 0], height: 1.04, eyes: 'aside' },
      26: { height: 0.95, mouth: 'smile' },
    },
    props: [held(MAGNIFIER, 'head', eye, [0, 28])],
  };
}

const SNORES = [
  moving(SMALL_Z, 'floor', [0, 22, 52], [18, 23, 52], [35, 22, 52]),
  moving(MIDDLE_Z, 'floor', [0, 28, 64], [6, 28, 62], [24, 29, 64], [35, 28, 64]),
  moving(BIG_Z, 'floor', [0, 37, 78], [12, 37, 75], [30, 38, 78], [35, 37, 78]),
];

/** Slumped on the floor with these arms, blowing a bubble. */
export function sleep(limp: PoseDesign): ClipDesign {
  return {
    frames: 36,
    base: { ...SITTING, ...limp, eyes: 'shut', mouth: 'round' },
    keys: {
      0: { height: 0.92, chest: [3, 0, 4], head: [0, 0, 10], crest: [20, 0, -26] },
      15: { height: 0.99, chest: [0, 0, 3], head: [-4, 0, 7], crest: [10, 0, -12] },
      20: { height: 0.99, chest: [0, 0, 3], head: [-4, 0, 7], crest: [10, 0, -12], mouth: 'smile' },
    },
    props: [
      ...SNORES,
      held(BUBBLE, 'head', [-10, 3], [0, 7]),
      held(SMALL_BUBBLE, 'head', [-8, 4], [8, 11]),
      held(SMALL_BUBBLE, 'head', [-8, 4], [25, 29]),
      held(BUBBLE, 'head', [-10, 3], [30, 35]),
    ],
  };
}

/** The alarm rings: a start, a rub of the eye, a yawn, and up on its feet. */
export function wake(limp: PoseDesign, rubbing: Reach): ClipDesign {
  const drowsy: PoseDesign = { ...SITTING, ...limp, eyes: 'half', crestL: [0, 0, -40] };
  const rub = (by: number): PoseDesign => ({
    ...drowsy,
    ...leftArm({ ...rubbing, fore: rubbing.fore + by }),
    head: [0, 0, -3 - by / 4],
    mouth: by > 0 ? 'round' : 'open',
  });
  return {
    frames: 36,
    once: true,
    keys: {
      0: rub(0),
      3: rub(12),
      6: rub(-4),
      9: rub(12),
      12: { ...rub(0), height: 0.94 },
      16: { ...drowsy, ...arms({ upper: 15, fore: 60, open: 35 }), height: 1.06, eyes: 'shut', mouth: 'open' },
      20: { ...drowsy, ...arms({ upper: 22, fore: 55, open: 40 }), height: 1.08, eyes: 'shut', mouth: 'open' },
      24: { ...drowsy, height: 0.9, mouth: 'flat' },
      27: { shift: [-1, 5], height: 1.08, eyes: 'wide', mouth: 'round' },
      30: { height: 0.9, mouth: 'grin' },
      32: { height: 1.03, mouth: 'grin' },
      35: {},
    },
    props: [
      behind(moving(SUN, 'floor', [0, -34, 64], [35, -35, 72])),
      moving(ALARM_CLOCK, 'floor', ...cycling(26, [-34, 7], [-35, 9], [-34, 7], [-33, 9]), [35, -34, 6]),
    ],
  };
}
