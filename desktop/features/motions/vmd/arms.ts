// A human's arms on a pet would sink into its head, its trunk and the floor. They give way, as little as will do.
import { arms } from '../../../../shared/characters/common/posing.ts';
import { onArm } from '../../../../shared/characters/common/shaping.ts';
import { FOREARM, HEAD_SHAPE, JOINTS, TRUNK_SHAPE } from './build.ts';
import { type Dancer, OUTWARDS, SIDES, type Side } from './dancer.ts';
import { easedOver } from './smooth.ts';
import {
  chain,
  inner,
  lengthOf,
  minus,
  ORIGIN,
  type Point,
  plus,
  slerp,
  type Turn,
  turnBy,
  turned,
  undo,
  Y_AXIS,
  Z_AXIS,
} from './space.ts';

interface Arm {
  arm: Turn;
  fore: Turn;
}

const OPEN = { upper: -18, fore: 22, forward: 20 };
const { armL = ORIGIN, foreL = ORIGIN, armR = ORIGIN, foreR = ORIGIN } = arms(OPEN);
/** What an arm gives way towards: out to the side, clear of everything. */
const OPEN_ARM: Record<Side, Arm> = {
  L: { arm: turnBy(armL), fore: turnBy(foreL) },
  R: { arm: turnBy(armR), fore: turnBy(foreR) },
};

/** The palm and the tip of a left claw, on its forearm, and how far each must stay from the trunk and the floor. */
const CLAW = [
  { at: onArm(11, 0, 3), room: 5 },
  { at: onArm(20, -1, 3), room: 3 },
];
/** Claws may meet, but crossed ones are a single blot. */
const LEAST_OUT = 2;
/** A claw that points at the viewer is only a ball. */
const MOST_POINTING = 0.8;
const POINTING_COST = 11;
/** Room for an open pincer. */
const ABOVE_FLOOR = 2;
const STEPS = 16;
/** Giving way wholly is as bad as sinking in by this many pixels. */
const RELUCTANCE = 5;

function opened({ arm, fore }: Arm, side: Side, part: number): Arm {
  return { arm: slerp(arm, OPEN_ARM[side].arm, part), fore: slerp(fore, OPEN_ARM[side].fore, part) };
}

/** Roughly, in pixels. */
function depthIn([x, y, z]: Point, radii: Point, room: number): number {
  const within = lengthOf([x / (radii[0] + room), y / (radii[1] + room), z / (radii[2] + room)]);
  return Math.max(1 - within, 0) * (radii[1] + room);
}

/** As the chest sees them. */
interface Surroundings {
  head: Point;
  up: Point;
  viewer: Point;
}

const CHEST_HEIGHT = JOINTS.hips[1] + JOINTS.chest[1];

function sinking({ arm, fore }: Arm, side: Side, { head, up, viewer }: Surroundings): number {
  const out = OUTWARDS[side];
  const pointing = turned(turned(FOREARM[side], fore), arm);
  let depth = Math.max(Math.abs(inner(pointing, viewer)) - MOST_POINTING, 0) * POINTING_COST;
  for (const { at, room } of CLAW) {
    const onUpperArm = plus(JOINTS[`fore${side}`], turned([out * at[0], at[1], at[2]], fore));
    const place = plus(JOINTS[`arm${side}`], turned(onUpperArm, arm));
    // Behind the head a claw is lost, and before it the face is.
    depth += depthIn([place[0] - head[0], place[1] - head[1], 0], HEAD_SHAPE.radii, 1);
    depth += depthIn(minus(place, TRUNK_SHAPE.at), TRUNK_SHAPE.radii, room - 2);
    depth += Math.max(room + ABOVE_FLOOR - CHEST_HEIGHT - inner(place, up), 0);
    depth += Math.max(LEAST_OUT + room - out * place[0], 0) / 2;
  }
  return depth;
}

/** From 0, for an arm that is free as it is, to 1. */
function givingWay(dancer: Dancer, side: Side): number {
  const toChest = undo(chain(chain(dancer.root, dancer.hips), dancer.chest));
  const around: Surroundings = {
    head: plus(JOINTS.head, turned(HEAD_SHAPE.at, dancer.head)),
    up: turned(Y_AXIS, toChest),
    viewer: turned(Z_AXIS, toChest),
  };
  let [best, least] = [0, Infinity];
  for (let part = 0; part <= 1 && part * RELUCTANCE < least; part += 1 / STEPS) {
    const cost = sinking(opened(dancer[side], side, part), side, around) + part * RELUCTANCE;
    if (cost < least) [best, least] = [part, cost];
  }
  return best;
}

export function freeArms(dancers: readonly Dancer[]): void {
  for (const side of SIDES) {
    const parts = easedOver(dancers.map((dancer) => givingWay(dancer, side)));
    for (const [index, dancer] of dancers.entries())
      Object.assign(dancer[side], opened(dancer[side], side, parts[index]));
  }
}
