// The human figure that files are made for, with its bones folded into the few that a rig has.

import { bendLeg, footOf, type Leg, type LegLengths } from './leg.ts';
import { type Motion, moveAt, switchAt, turnAt } from './motion.ts';
import { chain, minus, NO_TURN, ORIGIN, type Point, plus, sizeOf, type Turn, turned, undo } from './space.ts';

export const SIDES = ['L', 'R'] as const;
export type Side = (typeof SIDES)[number];

/** The way to each side along x. */
export const OUTWARDS: Record<Side, number> = { L: 1, R: -1 };

/** A bone, and the point that it turns about. A file holds no lengths, so these are of a usual model, 20 units tall. */
type Pivot = readonly [name: string, at: Point];

const STAGE: Pivot = ['全ての親', ORIGIN];
const WAIST: Pivot = ['腰', [0, 12, 0]];
const ROOT: readonly Pivot[] = [STAGE, ['センター', [0, 8, 0]], ['グルーブ', [0, 8.2, 0]], WAIST];
const HIPS: Pivot = ['下半身', [0, 13, 0]];
const CHEST = ['上半身', '上半身2', '上半身3'];
const HEAD = ['首', '頭'];

const HUMAN_LEG: LegLengths = { thigh: 4.7, shin: 4.8 };
export const HIP_HEIGHT = 10.8;
export const ANKLE_HEIGHT = HIP_HEIGHT - HUMAN_LEG.thigh - HUMAN_LEG.shin;

function namesOn(side: string) {
  return {
    arm: [`${side}肩`, `${side}腕`, `${side}腕捩`],
    fore: [`${side}ひじ`],
    finger: `${side}中指1`,
    thigh: `${side}足`,
    knee: `${side}ひざ`,
    targetParent: `${side}足IK親`,
    target: `${side}足IK`,
  };
}

const NAMES = { L: namesOn('左'), R: namesOn('右') };

/** The bones of a file that each part of a rig follows. */
export const SOURCES = {
  stance: [
    ...[...ROOT, HIPS].map(([name]) => name),
    ...SIDES.map((side) => NAMES[side]).flatMap(({ thigh, knee, targetParent, target }) => [
      thigh,
      knee,
      targetParent,
      target,
    ]),
  ],
  chest: CHEST,
  head: HEAD,
  armL: [...NAMES.L.arm, ...NAMES.L.fore],
  armR: [...NAMES.R.arm, ...NAMES.R.fore],
  fingerL: [NAMES.L.finger],
  fingerR: [NAMES.R.finger],
} as const;

interface DancerSide {
  arm: Turn;
  fore: Turn;
  /** How far the fingers curl, in radians. */
  grip: number;
  leg: Leg;
  hipAt: Point;
  ankleAt: Point;
}

/** Each turn is against the bone's parent on a rig. Places are on the stage. */
export interface Dancer extends Record<Side, DancerSide> {
  root: Turn;
  hips: Turn;
  chest: Turn;
  head: Turn;
}

/** Where a chain of bones takes the points of the figure at rest. */
interface Carriage {
  turn: Turn;
  move: Point;
}

const carried = (point: Point, by: Carriage): Point => plus(turned(point, by.turn), by.move);

function carriageOf(motion: Motion, pivots: readonly Pivot[], frame: number, start?: Carriage): Carriage {
  return pivots.reduce((parent, [name, at]) => {
    const turn = chain(parent.turn, turnAt(motion, name, frame));
    return { turn, move: minus(carried(plus(at, moveAt(motion, name, frame)), parent), turned(at, turn)) };
  }, start ?? { turn: NO_TURN, move: ORIGIN });
}

function folded(motion: Motion, names: readonly string[], frame: number): Turn {
  return names.map((name) => turnAt(motion, name, frame)).reduce(chain);
}

/** Captured motions often bend the knees themselves, never move the targets, and leave the user to switch those off. */
function followsTarget(motion: Motion, side: Side, frame: number): boolean {
  const { knee, target, targetParent } = NAMES[side];
  const isCaptured = motion.bones.has(knee) && !motion.bones.has(target) && !motion.bones.has(targetParent);
  return switchAt(motion, target, frame) ?? !isCaptured;
}

function sideAt(motion: Motion, side: Side, frame: number, hips: Carriage): DancerSide {
  const names = NAMES[side];
  const out = OUTWARDS[side];
  const hipAt = carried([out, HIP_HEIGHT, 0], hips);
  // Models cancel the waist's turn for the legs.
  const thigh = chain(undo(turnAt(motion, WAIST[0], frame)), turnAt(motion, names.thigh, frame));
  const ankle: Point = [out, ANKLE_HEIGHT, 0];
  const pivots: Pivot[] = [STAGE, [names.targetParent, [out, 0, 0]], [names.target, ankle]];
  const reach = turned(minus(carried(ankle, carriageOf(motion, pivots, frame)), hipAt), undo(hips.turn));
  const follows = followsTarget(motion, side, frame);
  const leg = follows ? bendLeg(HUMAN_LEG, thigh, reach) : { thigh, knee: turnAt(motion, names.knee, frame) };
  return {
    arm: folded(motion, names.arm, frame),
    fore: folded(motion, names.fore, frame),
    grip: sizeOf(turnAt(motion, names.finger, frame)),
    leg,
    hipAt,
    ankleAt: plus(hipAt, turned(footOf(HUMAN_LEG, leg), hips.turn)),
  };
}

export function dancerAt(motion: Motion, frame: number): Dancer {
  const root = carriageOf(motion, ROOT, frame);
  const lower = carriageOf(motion, [HIPS], frame, root);
  const hips = turnAt(motion, HIPS[0], frame);
  return {
    root: root.turn,
    hips,
    // In a file the chest is the hips' sibling, and on a rig their child.
    chest: chain(undo(hips), folded(motion, CHEST, frame)),
    head: folded(motion, HEAD, frame),
    L: sideAt(motion, 'L', frame, lower),
    R: sideAt(motion, 'R', frame, lower),
  };
}
