// Where a motion stands in the two panels, and what its row offers, in the studio and on the device.
import { List } from '../runtime/list.ts';
import { MAX_LOADED, NONE_MOTION } from '../spec/motions.ts';
import { type Choice, isProcedural, type MotionScene, type SceneAction } from './scene.ts';

/** The library holds what is not loaded. */
export type MotionSection = 'files' | 'procedural' | 'library';

/** From the top. The library comes after them. */
export const LOADED_SECTIONS: readonly MotionSection[] = ['files', 'procedural'];

export type RowActions = List<SceneAction, 3>;

export function loadedIn(scene: MotionScene, section: MotionSection): List<number, typeof MAX_LOADED> {
  const motions: List<number, typeof MAX_LOADED> = new List(MAX_LOADED);
  for (const motion of scene.loaded) {
    if (section === (isProcedural(motion) ? 'procedural' : 'files')) motions.push(motion);
  }
  return motions;
}

/** In the motion menu. */
export function menuActionsFor(motion: number, isInScene: boolean): RowActions {
  const actions: RowActions = new List(3);
  actions.push(isInScene ? 'default' : 'load');
  if (isInScene && motion !== NONE_MOTION) actions.push('unload');
  return actions;
}

/** In the character panel. Pinning never changes what plays, and a procedural motion has no need of it. */
export function characterActionsFor(motion: number, choice: Choice, inUse: number): RowActions {
  const actions: RowActions = new List(3);
  actions.push('use');
  if (motion !== inUse) return actions;
  if (choice.isPinned) actions.push('unpin');
  else if (!isProcedural(motion)) actions.push('pin');
  if (choice.motion === motion) actions.push('follow');
  return actions;
}
