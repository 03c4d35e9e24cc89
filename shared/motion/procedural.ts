// The motions that need no file. Each changes a character's rest pose.
import { DANCE_STEPS, GESTURES } from '../characters/routines.ts';
import { cosine, DEGREE, ease, ONE, PIXEL, sine, times, wrap } from '../maths/fixed.ts';
import { type Clip, poseBetweenFrames } from '../rig/clip.ts';
import type { Eyes, Mouth, Pose } from '../rig/pose.ts';
import { div } from '../runtime/integer.ts';
import { overwrite } from '../runtime/value.ts';
import { BEAT_MS, PROCEDURAL_MS, type Procedural } from '../spec/motions.ts';
import { DANCE_BONES, FULL_TURN } from './dance.ts';

interface Feeling {
  eyes: Eyes;
  mouth: Mouth;
  /** Degrees by which the head nods and tilts, and the antennae rise. */
  nod: number;
  tilt: number;
  perk: number;
}

const FEELINGS: readonly Feeling[] = [
  { eyes: 'happy', mouth: 'grin', nod: -6, tilt: 9, perk: 10 },
  { eyes: 'wide', mouth: 'round', nod: -10, tilt: 0, perk: 22 },
  { eyes: 'aside', mouth: 'flat', nod: 2, tilt: -8, perk: -6 },
  { eyes: 'squeezed', mouth: 'open', nod: -12, tilt: 5, perk: 14 },
  { eyes: 'sad', mouth: 'wobbly', nod: 12, tilt: -5, perk: -30 },
  { eyes: 'up', mouth: 'round', nod: -8, tilt: 11, perk: 0 },
  { eyes: 'half', mouth: 'flat', nod: 8, tilt: -10, perk: -18 },
  { eyes: 'keen', mouth: 'grin', nod: 4, tilt: 0, perk: 16 },
];

function phaseOf(atMs: number, periodMs: number): number {
  return div((atMs % periodMs) * FULL_TURN, periodMs);
}

/** A whole clip, stretched over one pass of a motion. */
function poseOverPass(clip: Clip, atMs: number, passMs: number): Pose {
  const scaled = atMs * clip.frames;
  return poseBetweenFrames(clip, div(scaled, passMs), div((scaled % passMs) * ONE, passMs));
}

/** The tail and the crest stay the character's own. */
function takeRoutine(pose: Pose, routine: Pose): void {
  for (const bone of DANCE_BONES) overwrite(pose.turns[bone], routine.turns[bone]);
  overwrite(pose.shift, routine.shift);
  pose.height = routine.height;
  pose.eyes = routine.eyes;
  pose.mouth = routine.mouth;
}

function breathe(pose: Pose, atMs: number): void {
  const breath = div(ONE - cosine(phaseOf(atMs, PROCEDURAL_MS.idle)), 2);
  pose.height += div(breath, 20);
  pose.turns.chest.x -= times(3 * DEGREE, breath);
  pose.turns.head.x -= times(3 * DEGREE, breath);
  pose.turns.armL.z += times(10 * DEGREE, breath);
  pose.turns.armR.z -= times(10 * DEGREE, breath);
}

/** It lands on every beat, and wags once in two. */
function bounce(pose: Pose, atMs: number): void {
  const swing = sine(phaseOf(atMs, 2 * BEAT_MS));
  pose.shift.y += times(2 * PIXEL, Math.abs(swing));
  pose.height += div(Math.abs(swing), 12) - div(ONE, 16);
  pose.turns.tailTip.y += times(20 * DEGREE, swing);
}

function emote(pose: Pose, atMs: number): void {
  const eachMs = div(PROCEDURAL_MS.expression, FEELINGS.length);
  const feeling = FEELINGS[div(atMs, eachMs)];
  const withinMs = atMs % eachMs;
  const strength = ease(Math.min(div(6 * Math.min(withinMs, eachMs - withinMs) * ONE, eachMs), ONE));
  pose.eyes = feeling.eyes;
  pose.mouth = feeling.mouth;
  pose.turns.head.x += times(feeling.nod * DEGREE, strength);
  pose.turns.head.z += times(feeling.tilt * DEGREE, strength);
  pose.turns.crestL.z += times(feeling.perk * DEGREE, strength);
  pose.turns.crestR.z -= times(feeling.perk * DEGREE, strength);
}

export function playProcedural(pose: Pose, motion: Procedural, idle: Clip, atMs: number): void {
  const passMs = PROCEDURAL_MS[motion];
  const withinMs = wrap(atMs, passMs);
  switch (motion) {
    case 'none':
      overwrite(pose, poseOverPass(idle, withinMs, passMs));
      break;
    case 'idle':
      breathe(pose, withinMs);
      break;
    case 'autodance':
    case 'gesture':
      takeRoutine(pose, poseOverPass(motion === 'gesture' ? GESTURES : DANCE_STEPS, withinMs, passMs));
      if (motion === 'autodance') bounce(pose, withinMs);
      break;
    case 'expression':
      emote(pose, withinMs);
      break;
  }
}
