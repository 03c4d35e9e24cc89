// The rules of the motion library: what is loaded, which motion is the default, and which each character uses.
import { List } from '../runtime/list.ts';
import {
  MAX_CHARACTERS,
  MAX_LOADED,
  MAX_LOADED_FILES,
  NONE_MOTION,
  PROCEDURAL_COUNT,
  PROCEDURALS,
} from '../spec/motions.ts';

/** The choice of a character that has chosen nothing. */
export const FOLLOWS = -1;
/** The first character of a scene. */
export const THE_PET = 0;

export interface Choice {
  /** A loaded motion, or `FOLLOWS`. */
  motion: number;
  /** It has its own copy of that motion's settings. */
  isPinned: boolean;
}

export interface MotionScene {
  /** Procedural motions in their own order, then files in the order of loading. */
  loaded: List<number, typeof MAX_LOADED>;
  defaultMotion: number;
  /** One for each character. */
  choices: List<Choice, typeof MAX_CHARACTERS>;
}

export const SCENE_ACTIONS = ['load', 'unload', 'default', 'use', 'follow', 'pin', 'unpin'] as const;
export type SceneAction = (typeof SCENE_ACTIONS)[number];

/** Anything but `done` has changed nothing. */
export type SceneVerdict = 'done' | 'notLoaded' | 'alwaysLoaded' | 'full';

export function newMotionScene(): MotionScene {
  const scene: MotionScene = {
    loaded: new List(MAX_LOADED),
    defaultMotion: NONE_MOTION,
    choices: new List(MAX_CHARACTERS),
  };
  scene.loaded.push(NONE_MOTION);
  scene.choices.push({ motion: FOLLOWS, isPinned: false });
  return scene;
}

export function isProcedural(motion: number): boolean {
  return motion < PROCEDURAL_COUNT;
}

/** Whether strolls and fidgets hold off for it. */
export function isOccupying(motion: number): boolean {
  return !isProcedural(motion) || (PROCEDURALS[motion] !== 'none' && PROCEDURALS[motion] !== 'idle');
}

export function isLoaded(scene: MotionScene, motion: number): boolean {
  return scene.loaded.includes(motion);
}

export function countLoadedFiles(scene: MotionScene): number {
  let count = 0;
  for (const motion of scene.loaded) {
    if (!isProcedural(motion)) count++;
  }
  return count;
}

export function motionInUse(scene: MotionScene, character: number): number {
  const chosen = scene.choices.at(character).motion;
  return chosen === FOLLOWS ? scene.defaultMotion : chosen;
}

/** Whether a character has pinned a file, and so has a copy of the scene's settings for it. */
export function hasPinnedCopy(scene: MotionScene, character: number, motion: number): boolean {
  const choice = scene.choices.at(character);
  return choice.isPinned && choice.motion === motion && !isProcedural(motion);
}

/** Whether a character's settings for a motion are its own, rather than the scene's. */
export function hasOwnTuning(scene: MotionScene, character: number, motion: number): boolean {
  return isProcedural(motion) || hasPinnedCopy(scene, character, motion);
}

function loadMotion(scene: MotionScene, motion: number): SceneVerdict {
  if (isLoaded(scene, motion)) return 'done';
  if (!isProcedural(motion) && countLoadedFiles(scene) === MAX_LOADED_FILES) return 'full';
  const count = scene.loaded.length;
  scene.loaded.push(motion);
  if (!isProcedural(motion)) return 'done';
  // Those that belong after it go round to the end.
  let index = 0;
  for (let step = 0; step < count; step++) {
    const other = scene.loaded.at(index);
    if (other < motion) {
      index++;
    } else {
      scene.loaded.removeAt(index);
      scene.loaded.push(other);
    }
  }
  return 'done';
}

function choose(choice: Choice, motion: number, isPinned: boolean): void {
  choice.motion = motion;
  choice.isPinned = isPinned;
}

function unloadMotion(scene: MotionScene, motion: number): SceneVerdict {
  if (motion === NONE_MOTION) return 'alwaysLoaded';
  scene.loaded.removeAt(scene.loaded.indexOf(motion));
  if (scene.defaultMotion === motion) scene.defaultMotion = NONE_MOTION;
  for (const choice of scene.choices) {
    if (choice.motion === motion) choose(choice, FOLLOWS, false);
  }
  return 'done';
}

/** The one way in which a scene changes. An action ignores the motion or the character if it needs none. */
export function changeScene(scene: MotionScene, action: SceneAction, motion: number, character: number): SceneVerdict {
  const needsLoaded = action !== 'load' && action !== 'follow' && action !== 'unpin';
  if (needsLoaded && !isLoaded(scene, motion)) return 'notLoaded';
  const choice = scene.choices.at(character);
  switch (action) {
    case 'load':
      return loadMotion(scene, motion);
    case 'unload':
      return unloadMotion(scene, motion);
    case 'default':
      scene.defaultMotion = motion;
      break;
    case 'use':
      choose(choice, motion, choice.isPinned && choice.motion === motion);
      break;
    case 'follow':
      choose(choice, FOLLOWS, false);
      break;
    case 'pin':
      choose(choice, motion, true);
      break;
    case 'unpin':
      choice.isPinned = false;
      break;
  }
  return 'done';
}

/** The nearest scene to one that was heard or stored. It is built by the rules themselves, so it cannot break them. */
export function rebuiltScene(
  loaded: List<number, number>,
  defaultMotion: number,
  choices: List<Choice, number>,
): MotionScene {
  const scene = newMotionScene();
  for (const motion of loaded) changeScene(scene, 'load', motion, THE_PET);
  changeScene(scene, 'default', defaultMotion, THE_PET);
  for (let character = 0; character < choices.length; character++) {
    const { motion, isPinned } = choices.at(character);
    if (character !== THE_PET) scene.choices.push({ motion: FOLLOWS, isPinned: false });
    changeScene(scene, isPinned ? 'pin' : 'use', motion, character);
  }
  return scene;
}

/** Whether an action, which took a character from one motion to another, was its owner's choice of that motion. It then starts afresh. */
export function startsAfresh(action: SceneAction, before: number, after: number): boolean {
  return action === 'use' || (before !== after && action !== 'unload');
}
