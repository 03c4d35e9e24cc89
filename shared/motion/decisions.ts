// The choices made on the device that the desktop has yet to hear. Made on the desktop's scene, they give the device's.
import type { List } from '../runtime/list.ts';
import { copy } from '../runtime/value.ts';
import { MAX_LOADED, NONE_MOTION } from '../spec/motions.ts';
import { changeScene, isLoaded, type MotionScene, type SceneAction, THE_PET } from './scene.ts';

export interface Decision {
  action: SceneAction;
  motion: number;
}

/** However many are made, those that still matter are an unload and a load for each motion, and a few more. */
export const MAX_DECISIONS = 2 * MAX_LOADED + 6;

/** The first may be on its way, so it always stays as it is. */
const FIRST_UNSENT = 1;

function isOfCharacter(action: SceneAction): boolean {
  return action === 'use' || action === 'follow' || action === 'pin' || action === 'unpin';
}

function outdates(later: Decision, earlier: Decision): boolean {
  if (later.action === 'follow' || later.action === 'pin') return isOfCharacter(earlier.action);
  if (later.action !== 'load' && later.action !== 'unload') return earlier.action === later.action;
  const isOfSameMotion = (earlier.action === 'load' || earlier.action === 'unload') && earlier.motion === later.motion;
  return later.action === 'unload' && isOfSameMotion;
}

function appendDecision(decisions: List<Decision, typeof MAX_DECISIONS>, decision: Decision): void {
  for (let index = decisions.length - 1; index >= FIRST_UNSENT; index--) {
    if (outdates(decision, decisions.at(index))) decisions.removeAt(index);
  }
  if (!decisions.isFull()) decisions.push(copy(decision));
}

/** What rested on a motion's being loaded becomes what its unloading makes of it. */
function forgetUsesOf(decisions: List<Decision, typeof MAX_DECISIONS>, motion: number): void {
  for (let index = FIRST_UNSENT; index < decisions.length; index++) {
    const earlier = decisions.at(index);
    if (earlier.motion !== motion) continue;
    if (earlier.action === 'default') earlier.motion = NONE_MOTION;
    if (earlier.action === 'use' || earlier.action === 'pin') earlier.action = 'follow';
  }
}

function hasUnsentUse(decisions: List<Decision, typeof MAX_DECISIONS>): boolean {
  for (let index = FIRST_UNSENT; index < decisions.length; index++) {
    if (decisions.at(index).action === 'use') return true;
  }
  return false;
}

/** Changes the scene for the pet, and notes that for the desktop. False if there is nothing to do, or the rules refuse it. */
export function decide(
  scene: MotionScene,
  decisions: List<Decision, typeof MAX_DECISIONS>,
  decision: Decision,
): boolean {
  if (decision.action === 'load' && isLoaded(scene, decision.motion)) return false;
  if (changeScene(scene, decision.action, decision.motion, THE_PET) !== 'done') return false;
  if (decision.action === 'unload') forgetUsesOf(decisions, decision.motion);
  // The `use` that this one outdates may have ended a pin.
  if (decision.action === 'use' && !scene.choices.at(THE_PET).isPinned && hasUnsentUse(decisions))
    appendDecision(decisions, { action: 'follow', motion: NONE_MOTION });
  appendDecision(decisions, decision);
  return true;
}

export function replayDecisions(scene: MotionScene, decisions: List<Decision, typeof MAX_DECISIONS>): void {
  for (const decision of decisions) changeScene(scene, decision.action, decision.motion, THE_PET);
}
