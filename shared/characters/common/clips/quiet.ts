// What the pet does when left alone.
import type { ClipDesign, Pair, PoseDesign } from '../../design.ts';
import { arms, leftArm, type Reach, SITTING, stance } from '../posing.ts';
import { behind, cycling, held, moving } from '../props.ts';
import { BUBBLE, MOTION_ARCS, PUFF, SMALL_BUBBLE, SMALL_PUFF, SPEED_LINES } from '../stamps/feelings.ts';
import { flipped } from '../stamps/inked.ts';
import { BIG_Z, MIDDLE_Z, SMALL_Z } from '../stamps/signs.ts';
import { ALARM_CLOCK, MAGNIFIER, MAT, SUN } from '../stamps/things.ts';

/** How far the body is turned from the viewer as it walks. */
const SIDE_ON = -90;

/** Hips swung this far from side-on. The chest, legs and tail swing back, so only the stride grows. */
function swungHips(by: number): PoseDesign {
  return { hips: [0, by, 0], chest: [0, 66 - by, 5], tail: [16, 12 - by, 0] };
}

/** One foot is set down ahead as the other pushes off. `way` is 1 when the right foot leads. */
function stride(way: number): PoseDesign {
  const swing = 50 * way;
  const [ahead, back] = way > 0 ? ['R', 'L'] : ['L', 'R'];
  return {
    ...swungHips(swing),
    [`leg${ahead}`]: [-42, -swing, 0],
    [`shin${ahead}`]: [6, 0, 0],
    [`leg${back}`]: [52, -swing, 0],
    [`shin${back}`]: [-8, 0, 0],
    height: 0.98,
    shift: [1, 0],
  };
}

/** Two steps, with the arms of each. The chest and head turn back from the hips, so that both eyes still show. */
export function walk(first: PoseDesign, second: PoseDesign): ClipDesign {
  const passing: PoseDesign = { ...swungHips(0), height: 1.03, shift: [1, 2] };
  return {
    frames: 12,
    base: { ...stance(SIDE_ON), head: [-3, 4, -4], crest: [-14, 0, 0] },
    keys: {
      0: { ...stride(1), ...first },
      3: { ...passing, legL: [-40, 0, 0], shinL: [60, 0, 0], head: [-5, 4, -7] },
      6: { ...stride(-1), ...second },
      9: { ...passing, legR: [-40, 0, 0], shinR: [60, 0, 0], head: [-5, 4, -1] },
    },
    props: [0, 6].flatMap((frame) => [
      behind(moving(PUFF, 'floor', [frame, 23, 0], [frame + 5, 34, 1])),
      behind(moving(SMALL_PUFF, 'floor', [frame, 35, 1], [frame + 3, 42, 2])),
      behind(moving(SPEED_LINES, 'floor', [frame, 30, 53], [frame + 5, 36, 53])),
    ]),
  };
}

/** Side bends on a mat, one way and then the other: one arm reaches over the head, and the other is tucked in. */
export function stretch(reaching: Reach, tucked: Reach): ClipDesign {
  const bent = (way: number, depth: number): PoseDesign => ({
    ...(way > 0 ? arms(tucked, reaching) : arms(reaching, tucked)),
    chest: [0, 0, 20 * way * depth],
    head: [-4, 0, 8 * way * depth],
    shift: [3 * way * depth, 0],
    height: 1.02 + 0.04 * depth,
  });
  const upright: PoseDesign = { ...arms({ upper: 10, fore: 55 }), height: 0.97, eyes: 'happy', mouth: 'smile' };
  return {
    frames: 20,
    base: { eyes: 'shut', mouth: 'open', leg: [0, 0, 38], shin: [0, 0, -38], crest: [0, 0, 6] },
    keys: {
      0: bent(1, 1),
      3: bent(1, 1.15),
      5: bent(1, 1),
      8: upright,
      11: bent(-1, 1),
      14: bent(-1, 1.15),
      17: upright,
    },
    props: [
      behind(held(MAT, 'floor', [-2, 1], [0, 19])),
      held(flipped(MOTION_ARCS), 'handL', [12, 17], [0, 5]),
      held(MOTION_ARCS, 'handR', [-12, 17], [11, 15]),
    ],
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
