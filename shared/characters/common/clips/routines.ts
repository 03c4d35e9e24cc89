// Dance steps and gestures that suit any rig.
import type { ClipDesign, PoseDesign } from '../../design.ts';
import { arms, type Reach, stance } from '../posing.ts';
import { moving } from '../props.ts';
import { NOTE, TWIN_NOTES } from '../stamps/signs.ts';

const LOW: Reach = { upper: -45, fore: 10 };
const OUT: Reach = { upper: -14, fore: 42, open: 20 };
const HIGH: Reach = { upper: 32, fore: 56, forward: 12, open: 30 };
const TUCKED: Reach = { upper: -55, fore: 70, forward: 35 };
const TOGETHER: Reach = { upper: -68, fore: 150, forward: 62 };

export const ROUTINE_REST: PoseDesign = { ...stance(0), ...arms(LOW) };

/** `way` is 1 towards the viewer's right and -1 towards the left. The first arm is the one on that side. */
const armsTo = (way: number, near: Reach, far: Reach): PoseDesign => (way > 0 ? arms(far, near) : arms(near, far));
const kick = (way: number, by: number): PoseDesign => (way > 0 ? { legL: [0, 0, by] } : { legR: [0, 0, -by] });

const sideStep = (way: number): PoseDesign => ({
  ...armsTo(way, OUT, TUCKED),
  ...stance(10 * way, -3 * way),
  ...kick(-way, 24),
  shift: [2 * way, 0],
  head: [0, 0, -5 * way],
});

const point = (way: number): PoseDesign => ({
  ...armsTo(way, HIGH, LOW),
  ...kick(way, 34),
  chest: [0, 0, 7 * way],
  head: [-6, 10 * way, 3 * way],
  eyes: 'keen',
  mouth: 'grin',
});

const twist = (way: number): PoseDesign => ({
  ...arms(TUCKED),
  hips: [0, 32 * way, 0],
  chest: [4, -48 * way, 0],
  head: [0, 12 * way, 4 * way],
  eyes: 'squeezed',
  mouth: 'open',
});

const cheer = (way: number): PoseDesign => ({
  ...armsTo(way, { ...HIGH, fore: 35 }, { ...HIGH, fore: 70 }),
  ...stance(0, -5 * way),
  ...kick(-way, 30),
  eyes: 'happy',
  mouth: 'grin',
});

const clap = (way: number): PoseDesign => ({
  ...arms(way > 0 ? TOGETHER : OUT),
  head: [way > 0 ? 5 : -6, 0, 0],
  eyes: 'happy',
  mouth: way > 0 ? 'smile' : 'open',
});

const glide = (way: number): PoseDesign => ({
  ...arms({ upper: -20 - 22 * way, fore: -10 - 35 * way }, { upper: -20 + 22 * way, fore: -10 + 35 * way }),
  ...stance(-28 * way, 4 * way),
  shift: [-2 * way, 0],
  eyes: 'shut',
});

const FRAMES_PER_BEAT = 6;

/** A bar of four beats for each step, to one side and the other in turn. */
function barsOf(...steps: ((way: number) => PoseDesign)[]): ClipDesign {
  const beats = steps.flatMap((step) => [1, -1, 1, -1].map(step));
  return {
    frames: beats.length * FRAMES_PER_BEAT,
    keys: Object.fromEntries(beats.map((pose, beat) => [beat * FRAMES_PER_BEAT, pose])),
  };
}

export const danceSteps = barsOf(sideStep, sideStep, point, twist, glide, clap, point, cheer);

/** What `perform` shows on a platform that does not have the motion. */
export const perform: ClipDesign = {
  ...barsOf(point),
  props: [
    moving(TWIN_NOTES, 'floor', [0, -33, 62], [11, -36, 72], [23, -33, 62]),
    moving(NOTE, 'floor', [0, 36, 76], [11, 33, 66], [23, 36, 76]),
  ],
};

const waving = (fore: number): PoseDesign => ({
  ...arms({ ...HIGH, upper: 22, fore }, LOW),
  head: [0, 0, -6],
  eyes: 'happy',
  mouth: 'grin',
});
const bowing: PoseDesign = { ...arms(TUCKED), chest: [20, 0, 0], head: [16, 0, 0], height: 0.94, eyes: 'shut' };
const shrugging: PoseDesign = {
  ...arms({ upper: -20, fore: 34, open: 36 }),
  head: [0, 0, 10],
  eyes: 'half',
  mouth: 'flat',
};
const flexing = (by: number): PoseDesign => ({
  ...arms({ upper: -4, fore: 58 + by, forward: 10 }),
  leg: [0, 0, 22],
  height: 1.03,
  eyes: 'keen',
  mouth: 'grin',
});

/** A wave, a bow, applause, a shrug and a show of strength. */
export const gestures: ClipDesign = {
  frames: 144,
  keys: {
    0: {},
    5: waving(70),
    9: waving(25),
    13: waving(70),
    17: waving(25),
    21: waving(70),
    28: {},
    36: bowing,
    46: bowing,
    54: {},
    60: clap(-1),
    63: clap(1),
    66: clap(-1),
    69: clap(1),
    72: clap(-1),
    75: clap(1),
    83: {},
    90: { ...shrugging, height: 1.04 },
    102: shrugging,
    110: {},
    116: flexing(0),
    121: flexing(16),
    126: flexing(0),
    131: flexing(16),
    138: {},
  },
};
