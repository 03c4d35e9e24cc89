// From a look to a pose. It keeps no state, so two platforms that agree on the look agree on every pixel.

import { clamp, DEGREE, ONE, PIXEL } from '../maths/fixed.ts';
import type { Vector } from '../maths/vector.ts';
import { type Look, msAtFrame, NO_FRAME } from '../pet/look.ts';
import { type Clip, poseInClip } from '../rig/clip.ts';
import { ARM_BONES, blendTowards, type Pose } from '../rig/pose.ts';
import { div } from '../runtime/integer.ts';
import { overwrite } from '../runtime/value.ts';
import { NONE_MOTION } from '../spec/motions.ts';
import type { State } from '../spec/states.ts';
import { type Act, addOffsets, poseOfAct } from './act.ts';
import { OWN_TIME } from './playhead.ts';
import { isProcedural } from './scene.ts';

/** Two frames are a sixth of a second. */
const BLEND_FRAMES = 2;
const LAG_FRAMES = 2;
/** From this frame of a state on, nothing of the state before it shows. */
export const SETTLING_FRAMES = BLEND_FRAMES + 2 * LAG_FRAMES;
const MOST_SWING = 30 * DEGREE;
const SWING_PER_PIXEL = 3 * DEGREE;

/** The slot shows while the pet idles or performs. */
export function showsSlot(state: State): boolean {
  return state === 'idle' || state === 'perform';
}

/** Whether the act takes the place of the state's own clip. */
export function showsAct(state: State, act: Act): boolean {
  if (state === 'perform') return act.motion !== NONE_MOTION && (isProcedural(act.motion) || act.layers.length > 0);
  return state === 'idle' && act.atMs !== OWN_TIME;
}

/** `framesAgo` says when by the act's clock, which is not the state's. */
function poseInState(clips: Record<State, Clip>, act: Act, state: State, frame: number, framesAgo: number): Pose {
  if (showsAct(state, act)) return poseOfAct(clips.idle, act, act.atMs - msAtFrame(framesAgo));
  const pose = poseInClip(clips[state], frame);
  if (state === 'idle') addOffsets(pose, act.offsets);
  return pose;
}

/** The state's own clip, coming out of the one before. Frames below 0 lie in that one. */
function blendedPose(clips: Record<State, Clip>, look: Look, act: Act, framesAgo: number): Pose {
  const frame = look.frame - framesAgo;
  if (frame >= BLEND_FRAMES || look.formerState === look.state)
    return poseInState(clips, act, look.state, frame, framesAgo);
  const pose = poseInState(clips, act, look.formerState, look.formerFrame + Math.min(frame, 0), framesAgo);
  if (frame < 0) return pose;
  blendTowards(pose, poseInState(clips, act, look.state, frame, framesAgo), div((frame + 1) * ONE, BLEND_FRAMES + 1));
  return pose;
}

/** What sets loose parts swinging, as angles: the head's nod in x, its rise in y, and its lean in z. */
function swayOf(pose: Pose): Vector {
  const turns = pose.turns;
  return {
    x: turns.root.x + turns.hips.x + turns.chest.x + turns.head.x,
    y: div(pose.shift.y * SWING_PER_PIXEL, PIXEL),
    z: turns.root.z + turns.hips.z + turns.chest.z + turns.head.z - div(pose.shift.x * SWING_PER_PIXEL, PIXEL),
  };
}

/** Trails behind the latest movement, and overshoots a little once that stops. */
function swing(now: number, before: number, earlier: number): number {
  return clamp(before - now + div(before - earlier, 2), -MOST_SWING, MOST_SWING);
}

function addLag(pose: Pose, before: Vector, earlier: Vector): void {
  const now = swayOf(pose);
  const nod = swing(now.x, before.x, earlier.x);
  const lift = swing(now.y, before.y, earlier.y);
  const lean = swing(now.z, before.z, earlier.z);
  pose.turns.crestL.x += nod;
  pose.turns.crestR.x += nod;
  pose.turns.crestL.z += lean + lift;
  pose.turns.crestR.z += lean - lift;
  pose.turns.tail.x += div(lift, 2);
  pose.turns.tailTip.x += lift;
  pose.turns.tailTip.y += lean;
}

/** A pat shows at once, even while a higher row hides `joy`. */
export function showsPatOverState(look: Look): boolean {
  return look.heartsFrame !== NO_FRAME && look.state !== 'joy';
}

function raiseArms(pose: Pose, joy: Pose): void {
  for (const bone of ARM_BONES) overwrite(pose.turns[bone], joy.turns[bone]);
}

export function animate(clips: Record<State, Clip>, look: Look, act: Act): Pose {
  const before = swayOf(blendedPose(clips, look, act, LAG_FRAMES));
  const earlier = swayOf(blendedPose(clips, look, act, 2 * LAG_FRAMES));
  const pose = blendedPose(clips, look, act, 0);
  addLag(pose, before, earlier);
  if (showsPatOverState(look)) raiseArms(pose, poseInClip(clips.joy, look.heartsFrame));
  if (look.blinking) pose.eyes = 'shut';
  return pose;
}
