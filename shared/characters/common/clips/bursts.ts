// How the pet takes news.
import type { ClipDesign, Pair, PoseDesign, PropDesign, Triple } from '../../design.ts';
import { arms, type Reach, SITTING, stance } from '../posing.ts';
import { behind, cycling, drifting, held, moving } from '../props.ts';
import { DROP, DROPLET, MOTION_ARCS, RAIN_CLOUD, SMOKE } from '../stamps/feelings.ts';
import { inked } from '../stamps/inked.ts';
import { WARNING, WAVING_HAND } from '../stamps/signs.ts';
import { TROPHY } from '../stamps/things.ts';

/** Waves the leading arm, with the other one lowered. */
export function welcome(waving: Reach, other: Reach): ClipDesign {
  const out: PoseDesign = { ...arms({ ...waving, fore: waving.fore - 26, open: 34 }, other), chest: [0, 0, -4] };
  const up: PoseDesign = { ...arms({ ...waving, open: 18 }, other), chest: [0, 0, -8], height: 1.03 };
  const beaming: PoseDesign = { eyes: 'happy', legR: [0, 0, -22] };
  const swaying = (x: number, y: number): Triple[] =>
    cycling(24, ...[0, 1, 3, 4, 3, 1].map((by): Pair => [x - by, y - by / 2]));
  return {
    frames: 24,
    base: { mouth: 'grin', head: [0, 0, -3] },
    keys: {
      0: up,
      3: out,
      6: up,
      9: { ...out, height: 0.95 },
      12: { ...up, ...beaming, shift: [0, 2] },
      15: { ...out, ...beaming },
      18: { ...up, ...beaming },
      21: out,
    },
    props: [moving(WAVING_HAND, 'floor', ...swaying(-29, 71)), moving(MOTION_ARCS, 'floor', ...swaying(-38, 82))],
  };
}

const CELEBRATE_FRAMES = 16;

const CONFETTI: PropDesign[] = [-40, 31, -22, 40, -33, 15, 37, -9, -38, 25, -28, 34, 3].flatMap((x, index) => {
  const colour = 'gybpv'[index % 5];
  const scrap = inked(['xxxx xxxx xxxx', 'xx. xxx xxx .xx', '..xx .xxx xxx. xx..'][index % 3].replaceAll('x', colour));
  const lowest = Math.abs(x) > 30 ? 10 : 58;
  const start = (index * 5) % CELEBRATE_FRAMES;
  return drifting(scrap, 'floor', CELEBRATE_FRAMES, {
    from: [x, 79],
    to: [x - Math.sign(x) * 3, lowest],
    start,
    lasts: CELEBRATE_FRAMES,
  });
});

/** Leaps with a trophy in the leading arm, which is this far from that arm's hand bone. */
export function celebrate(lifting: Reach, grip: Pair): ClipDesign {
  const aloft = arms(lifting, { upper: 0, fore: 42, open: 36 });
  const lowered = arms({ ...lifting, upper: lifting.upper - 28 }, { upper: -30, fore: 30 });
  const kicking: PoseDesign = { leg: [-20, 0, 35], shin: [20, 0, 0] };
  return {
    frames: CELEBRATE_FRAMES,
    base: { eyes: 'squeezed', mouth: 'grin', crest: [0, 0, -12] },
    keys: {
      0: { ...aloft, ...kicking, shift: [0, 7], height: 1.03 },
      2: { ...aloft, ...kicking, ...stance(0, -4), shift: [0, 8] },
      5: { ...aloft, shift: [0, 2], height: 1.05, eyes: 'happy' },
      7: { ...lowered, height: 0.86, eyes: 'happy' },
      10: { ...aloft, height: 1.03, eyes: 'happy' },
      13: { ...lowered, height: 0.84 },
    },
    props: [...CONFETTI.map(behind), held(TROPHY, 'handR', grip, [0, CELEBRATE_FRAMES - 1])],
  };
}

/** A jolt, and then it reels with smoke coming off it. */
export function error(flung: Reach): ClipDesign {
  const frames = 24;
  const jolt = (way: number): PoseDesign => ({
    ...arms({ ...flung, fore: flung.fore + 8 * way, open: 42 }, { ...flung, fore: flung.fore - 8 * way, open: 42 }),
    shift: [way, 3],
    height: 1.06,
    leg: [0, 0, 28],
    crest: [0, 0, 12],
  });
  const reel = (way: number): PoseDesign => ({
    ...arms({ ...flung, upper: flung.upper - 25, open: 25 }),
    chest: [0, 0, 5 * way],
    head: [0, 0, 7 * way],
    height: 0.95,
    crestL: [0, 0, -50],
  });
  return {
    frames,
    base: { eyes: 'crossed', mouth: 'wobbly' },
    keys: {
      0: jolt(1),
      1: jolt(-1),
      2: jolt(1),
      3: jolt(-1),
      4: jolt(1),
      5: jolt(-1),
      8: { ...reel(0), height: 0.87 },
      12: reel(1),
      17: reel(-1),
      22: { ...reel(0), height: 0.9 },
    },
    props: [
      moving(WARNING, 'floor', ...cycling(6, [-34, 72], [-32, 72]), [6, -33, 72], [23, -33, 72]),
      ...[8, 20].flatMap((start) =>
        drifting(SMOKE, 'floor', frames, { from: [25, 58], to: [36, 78], start, lasts: 12 }),
      ),
    ],
  };
}

/** Sits under its own rain cloud, and sighs. */
export function disappointed(limp: PoseDesign): ClipDesign {
  const frames = 36;
  const rain = [-8, 0, 8].flatMap((x, column) =>
    [0, 9, 18, 27].flatMap((start) =>
      drifting(DROPLET, 'floor', frames, { from: [x, 73], to: [x, 57], start: start + 3 * column, lasts: 9 }),
    ),
  );
  return {
    frames,
    base: { ...SITTING, ...limp, eyes: 'sad', mouth: 'frown', crest: [10, 0, -46], head: [7, 0, 0], height: 0.95 },
    keys: {
      0: {},
      10: {},
      17: { height: 1.01, head: [-2, 0, 0], crest: [5, 0, -30] },
      23: { height: 0.9, head: [11, 0, 0], crest: [15, 0, -54], eyes: 'shut', mouth: 'round' },
      29: { height: 0.92, head: [9, 0, 0] },
    },
    props: [
      ...rain.map(behind),
      moving(RAIN_CLOUD, 'floor', [0, -1, 78], [18, 1, 79], [35, -1, 78]),
      ...drifting(DROP, 'head', frames, { from: [10, 6], to: [12, -4], start: 34, lasts: 16 }),
      ...drifting(DROP, 'head', frames, { from: [-14, 6], to: [-15, -4], start: 16, lasts: 16 }),
    ],
  };
}
