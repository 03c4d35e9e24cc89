// The player: from what is in a character's slot to its pose.
import { DEGREE, ONE } from '../maths/fixed.ts';
import type { Vector } from '../maths/vector.ts';
import type { Clip } from '../rig/clip.ts';
import { ARM_BONES, BONES, type Bone, type Pose } from '../rig/pose.ts';
import { div } from '../runtime/integer.ts';
import { List } from '../runtime/list.ts';
import { copy, recordOf } from '../runtime/value.ts';
import { MAX_LAYERS, type Mask, NONE_MOTION, PROCEDURALS } from '../spec/motions.ts';
import { DANCE_BONE_COUNT, DANCE_BONES, danceMoves, FACE_MOVED_BIT, momentIn, takeBone, takeFace } from './dance.ts';
import { OWN_TIME, type Playhead, shownTimeMs } from './playhead.ts';
import { playProcedural } from './procedural.ts';
import { isProcedural } from './scene.ts';

export interface DanceLayer {
  /** Sound, or empty if it is not to hand. */
  dance: Readonly<Uint8Array>;
  /** In percent. */
  weight: number;
  mask: Mask;
}

/** A motion with its settings, at one moment. */
export interface Act {
  motion: number;
  /** Or `OWN_TIME`. */
  atMs: number;
  /** For a file motion: its own dance, whole and at full weight, and then those over it. */
  layers: List<DanceLayer, typeof MAX_ACT_LAYERS>;
  /** Added to each bone's angles, last of all. */
  offsets: Record<Bone, Vector>;
}

export const MAX_ACT_LAYERS = MAX_LAYERS + 1;
/** A motion's settings turn each of `BONES` about x, y and z. */
export const OFFSET_COUNT = 3 * BONES.length;

/** `none`, untouched. */
export function noAct(): Act {
  const still: Vector = { x: 0, y: 0, z: 0 };
  return { motion: NONE_MOTION, atMs: OWN_TIME, layers: new List(MAX_ACT_LAYERS), offsets: recordOf(BONES, still) };
}

/**
 * Completes an act that has been given its motion and its layers. A file motion that lacks its own dance plays none of
 * its layers, so that a stand-in shows.
 */
export function completeAct(act: Act, playhead: Playhead, offsetDegrees: Readonly<Int16Array>): void {
  const lacksDance = !isProcedural(act.motion) && act.layers.at(0).dance.length === 0;
  if (lacksDance || isProcedural(act.motion)) act.layers.clear();
  act.atMs = lacksDance ? OWN_TIME : shownTimeMs(playhead, act.motion);
  for (let index = 0; index < BONES.length; index++) {
    const offset = act.offsets[BONES[index]];
    offset.x = offsetDegrees[3 * index] * DEGREE;
    offset.y = offsetDegrees[3 * index + 1] * DEGREE;
    offset.z = offsetDegrees[3 * index + 2] * DEGREE;
  }
}

function isUpper(bone: Bone): boolean {
  return ARM_BONES.includes(bone) || bone === 'chest' || bone === 'head';
}

function isUnderMask(bone: Bone, mask: Mask): boolean {
  return mask === 'whole' || (mask !== 'face' && isUpper(bone) === (mask === 'upper'));
}

/** Each dance loops at its own length. What a file does not move stays as it was. */
function playLayer(pose: Pose, layer: DanceLayer, atMs: number): void {
  if (layer.dance.length === 0) return;
  const moment = momentIn(layer.dance, atMs);
  const weight = div(layer.weight * ONE, 100);
  for (let index = 0; index < DANCE_BONE_COUNT; index++) {
    if (!danceMoves(layer.dance, index) || !isUnderMask(DANCE_BONES[index], layer.mask)) continue;
    takeBone(pose, layer.dance, moment, index, weight);
  }
  // A face cannot be blended.
  const takesFace = (layer.mask === 'whole' || layer.mask === 'face') && 2 * weight >= ONE;
  if (takesFace && danceMoves(layer.dance, FACE_MOVED_BIT)) takeFace(pose, layer.dance, moment);
}

export function addOffsets(pose: Pose, offsets: Record<Bone, Vector>): void {
  for (const bone of BONES) {
    pose.turns[bone].x += offsets[bone].x;
    pose.turns[bone].y += offsets[bone].y;
    pose.turns[bone].z += offsets[bone].z;
  }
}

/** `idle` is the character's own idle clip, whose first pose is its rest. */
export function poseOfAct(idle: Clip, act: Act, atMs: number): Pose {
  const pose = copy(idle.keys[0].pose);
  if (isProcedural(act.motion)) playProcedural(pose, PROCEDURALS[act.motion], idle, atMs);
  for (const layer of act.layers) playLayer(pose, layer, atMs);
  addOffsets(pose, act.offsets);
  return pose;
}
