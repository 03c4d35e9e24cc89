// The scene as plain data: what is stored, and what the studio is sent. A motion is known by its number.
import type { Playhead } from '../../../shared/motion/playhead.ts';
import {
  type Choice,
  FOLLOWS,
  hasOwnTuning,
  type MotionScene,
  motionInUse,
  newMotionScene,
} from '../../../shared/motion/scene.ts';
import { BONES, type Bone } from '../../../shared/rig/pose.ts';
import { type Mask, NONE_MOTION, USUAL_SPEED } from '../../../shared/spec/motions.ts';

export const MAX_PRESETS = 64;
export const MAX_PRESET_NAME = 60;
export const MOST_OFFSET_DEGREES = 180;

/** A motion's settings. */
export interface Tuning {
  /** In percent. */
  speed: number;
  /** Degrees about x, y and z. */
  offsets: Partial<Record<Bone, [number, number, number]>>;
  /** File motions of the library, loaded or not. */
  layers: { motion: number; weight: number; mask: Mask }[];
}

/** What a character has made its own. It is kept whatever the character plays. */
export interface OwnSettings {
  /** For procedural motions, and for any that it has ever pinned. */
  tunings: Record<number, Tuning>;
  /** The motions that are pinned whenever it chooses them. */
  pins: number[];
}

export interface Member extends OwnSettings {
  /** A character's id. The pet has none here: it is whoever the settings name. */
  id?: string;
  /** A loaded motion, or `FOLLOWS`. */
  chosen: number;
  isPinned: boolean;
}

export interface SceneState {
  loaded: number[];
  defaultMotion: number;
  /** The pet first. */
  characters: Member[];
  /** Those that have left, so that their settings come back with them. */
  offstage: (OwnSettings & { id: string })[];
  tunings: Record<number, Tuning>;
  presets: { name: string; tuning: Tuning }[];
}

/** A file motion of the library. */
export interface MotionEntry {
  motion: number;
  /** For commands. It is the name, unless another motion had that first. */
  id: string;
  name: string;
  lengthMs: number;
  /** Of its baked dance. */
  checksum: number;
  leftOut: { bones: string[]; morphs: string[] };
  isBuiltIn: boolean;
}

export interface SceneView {
  scene: SceneState;
  library: MotionEntry[];
  /** One for each character, as it stood at `atEpochMs`. */
  playheads: Playhead[];
  /** One for each character, which stays its own while others come and go. The pet's is 0. */
  keys: number[];
  atEpochMs: number;
}

export const USUAL_TUNING: Readonly<Tuning> = { speed: USUAL_SPEED, offsets: {}, layers: [] };

/** About x, y and z for each of `BONES`. */
export function offsetDegreesOf({ offsets }: Tuning): Int16Array {
  return Int16Array.from(BONES.flatMap((bone) => offsets[bone] ?? [0, 0, 0]));
}

export function newMember(id?: string): Member {
  return { id, chosen: FOLLOWS, isPinned: false, tunings: {}, pins: [] };
}

export function newSceneState(): SceneState {
  return {
    loaded: [NONE_MOTION],
    defaultMotion: NONE_MOTION,
    characters: [newMember()],
    offstage: [],
    tunings: {},
    presets: [],
  };
}

/** The part that shared/motion has rules for. */
export function ruledPart({ loaded, defaultMotion, characters }: SceneState): MotionScene {
  const ruled = { ...newMotionScene(), defaultMotion };
  ruled.loaded.clear();
  ruled.choices.clear();
  for (const motion of loaded) ruled.loaded.push(motion);
  for (const member of characters) ruled.choices.push(choiceOf(member));
  return ruled;
}

export function choiceOf({ chosen, isPinned }: Member): Choice {
  return { motion: chosen, isPinned };
}

export function usedBy(scene: SceneState, character: number): number {
  return motionInUse(ruledPart(scene), character);
}

/** Whose settings a character has for a motion: its own, or the scene's. */
export function tuningOwner(scene: SceneState, character: number, motion: number): Member | SceneState {
  return hasOwnTuning(ruledPart(scene), character, motion) ? scene.characters[character] : scene;
}

export function tuningOf(scene: SceneState, character: number, motion: number): Readonly<Tuning> {
  return tuningOwner(scene, character, motion).tunings[motion] ?? USUAL_TUNING;
}
