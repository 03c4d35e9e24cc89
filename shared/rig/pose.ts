import { mix, ONE } from '../maths/fixed.ts';
import { moveTowards, type Vector } from '../maths/vector.ts';

/** The skeleton that all rigs share, parents first. `L` is the character's own left, which is on the viewer's right. */
export const BONES = [
  'floor',
  'root',
  'hips',
  'chest',
  'head',
  'crestL',
  'crestR',
  'tail',
  'tailTip',
  'armL',
  'foreL',
  'handL',
  'armR',
  'foreR',
  'handR',
  'legL',
  'shinL',
  'legR',
  'shinR',
] as const;
export type Bone = (typeof BONES)[number];

export const PARENT_OF: Record<Bone, Bone> = {
  floor: 'floor',
  root: 'floor',
  hips: 'root',
  chest: 'hips',
  head: 'chest',
  crestL: 'head',
  crestR: 'head',
  tail: 'hips',
  tailTip: 'tail',
  armL: 'chest',
  foreL: 'armL',
  handL: 'foreL',
  armR: 'chest',
  foreR: 'armR',
  handR: 'foreR',
  legL: 'hips',
  shinL: 'legL',
  legR: 'hips',
  shinR: 'legR',
};

export const ARM_BONES: readonly Bone[] = ['armL', 'foreL', 'handL', 'armR', 'foreR', 'handR'];

export const EYES = [
  'open',
  'shut',
  'happy',
  'wide',
  'sad',
  'half',
  'up',
  'aside',
  'keen',
  'squeezed',
  'crossed',
  'winkLeft',
  'winkRight',
] as const;
export type Eyes = (typeof EYES)[number];

export const MOUTHS = ['smile', 'grin', 'open', 'round', 'flat', 'frown', 'wobbly'] as const;
export type Mouth = (typeof MOUTHS)[number];

export interface Pose {
  /** Moves the root. */
  shift: Vector;
  /** A fraction of the usual height. The width gives way in return. */
  height: number;
  /** Each bone's angles against its parent. */
  turns: Record<Bone, Vector>;
  eyes: Eyes;
  mouth: Mouth;
}

/** Moves a pose part of the way to another. The face changes over half way. */
export function blendTowards(pose: Pose, goal: Pose, fraction: number): void {
  moveTowards(pose.shift, goal.shift, fraction);
  pose.height = mix(pose.height, goal.height, fraction);
  for (const bone of BONES) moveTowards(pose.turns[bone], goal.turns[bone], fraction);
  if (2 * fraction <= ONE) return;
  pose.eyes = goal.eyes;
  pose.mouth = goal.mouth;
}
