// A pet's legs are short and wide apart, and its shins are its feet. It keeps them flat, and waddles to lift one.
import { clamp } from '../../../../shared/maths/fixed.ts';
import { JOINTS } from './build.ts';
import { type Dancer, SIDES, type Side } from './dancer.ts';
import {
  about,
  arc,
  chain,
  minus,
  NO_TURN,
  type Point,
  plus,
  scale,
  slerp,
  type Turn,
  turned,
  undo,
  Y_AXIS,
} from './space.ts';

/** A foot that is this many of the file's units above the other hangs from its knee. */
const HANGING = 4;
/** Pixels for each unit by which one foot is above the other. */
const LIFT = 1.6;
const MOST_LIFT = 5;
const MOST_WADDLE = 0.45;

function kneeOf(side: Side, hips: Turn, thigh: Turn): Point {
  return plus(turned(JOINTS[`leg${side}`], hips), turned(JOINTS[`shin${side}`], thigh));
}

/** The roll of the hips that puts the left knee as far above the right as the dancer's feet are. */
function waddleOf(dancer: Dancer, hips: Turn, thighs: Record<Side, Turn>): Turn {
  const wanted = clamp((dancer.L.ankleAt[1] - dancer.R.ankleAt[1]) * LIFT, -MOST_LIFT, MOST_LIFT);
  const missing = wanted - kneeOf('L', hips, thighs.L)[1] + kneeOf('R', hips, thighs.R)[1];
  const [x, , z] = turned(minus(JOINTS.legL, JOINTS.legR), hips);
  const width = Math.hypot(x, z);
  if (width < 1) return NO_TURN;
  const upright = Math.max(turned(Y_AXIS, hips)[1], 0);
  return about(scale([-z, 0, x], 1 / width), clamp(missing / width, -MOST_WADDLE, MOST_WADDLE) * upright);
}

function footOn(shin: Turn, lift: number): Turn {
  const up = turned(Y_AXIS, shin);
  return slerp(shin, chain(arc(up, Y_AXIS), shin), clamp(1 - lift / HANGING, 0, 1) * clamp(1 + 2 * up[1], 0, 1));
}

/** The chest and the thighs point where they did. */
export function plantFeet(dancer: Dancer): void {
  const hips = chain(dancer.root, dancer.hips);
  const thighs = { L: chain(hips, dancer.L.leg.thigh), R: chain(hips, dancer.R.leg.thigh) };
  const rolled = chain(waddleOf(dancer, hips, thighs), hips);
  const floor = Math.min(dancer.L.ankleAt[1], dancer.R.ankleAt[1]);
  for (const side of SIDES) {
    const foot = footOn(chain(thighs[side], dancer[side].leg.knee), dancer[side].ankleAt[1] - floor);
    dancer[side].leg = { thigh: chain(undo(rolled), thighs[side]), knee: chain(undo(thighs[side]), foot) };
  }
  dancer.chest = chain(undo(rolled), chain(hips, dancer.chest));
  dancer.hips = chain(undo(dancer.root), rolled);
}
