import type { Stamp } from '../canvas/stamp.ts';
import { clamp, ease, ONE, wrap } from '../maths/fixed.ts';
import { div } from '../runtime/integer.ts';
import { copy } from '../runtime/value.ts';
import { type Bone, blendTowards, type Pose } from './pose.ts';

export interface Keyframe {
  frame: number;
  pose: Pose;
}

/** Where a prop's middle is on one frame, from its bone, with y upwards. */
export interface Waypoint {
  frame: number;
  x: number;
  y: number;
}

/** A small picture that travels with a bone. It shows from its first waypoint's frame to its last one's. */
export interface Prop {
  stamp: Stamp;
  bone: Bone;
  behind: boolean;
  path: readonly Waypoint[];
}

export interface Clip {
  frames: number;
  /** Otherwise it is played once, and holds its last frame. */
  loops: boolean;
  /** In order, and the first is on frame 0. */
  keys: readonly Keyframe[];
  props: readonly Prop[];
}

/** Which of a clip's frames shows at a count that may lie beyond either end. */
export function frameWithin(clip: Clip, frame: number): number {
  return clip.loops ? wrap(frame, clip.frames) : clamp(frame, 0, clip.frames - 1);
}

/** The pose a fraction of the way from a frame to the next. */
export function poseBetweenFrames(clip: Clip, frame: number, fraction: number): Pose {
  const now = frameWithin(clip, frame);
  let index = clip.keys.length - 1;
  while (clip.keys[index].frame > now) index--;

  const key = clip.keys[index];
  const pose = copy(key.pose);
  const isLast = index === clip.keys.length - 1;
  if (isLast && !clip.loops) return pose;

  const next = clip.keys[isLast ? 0 : index + 1];
  const length = (isLast ? clip.frames : next.frame) - key.frame;
  blendTowards(pose, next.pose, ease(div((now - key.frame) * ONE + fraction, length)));
  return pose;
}

export function poseInClip(clip: Clip, frame: number): Pose {
  return poseBetweenFrames(clip, frame, 0);
}
