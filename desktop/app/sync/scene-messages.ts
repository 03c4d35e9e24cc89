// The scene, in the messages that tell it to the device.

import { isProcedural, THE_PET } from '../../../shared/motion/scene.ts';
import {
  LAYERS_DIGITS,
  LOADED_DIGITS,
  MOTION_NAME_BYTES,
  type MotionMessage,
  OFFSETS_DIGITS,
  type SceneMessage,
  UNLOADED_DIGITS,
} from '../../../shared/protocol/motion-messages.ts';
import { BONES } from '../../../shared/rig/pose.ts';
import { Text } from '../../../shared/runtime/text.ts';
import { MASKS, MAX_LOADED_FILES, PROCEDURAL_MS, PROCEDURALS } from '../../../shared/spec/motions.ts';
import type { MotionLibrary } from '../../features/motions/library.ts';
import { type SceneState, type Tuning, USUAL_TUNING, usedBy } from '../../features/motions/scene-state.ts';

const hexOf = (numbers: Int16Array | Int32Array): string => Buffer.from(numbers.buffer).toString('hex');

/** A name that is too long ends in an ellipsis. */
function shortName(name: string): Text<typeof MOTION_NAME_BYTES> {
  const isWhole = Buffer.byteLength(name) <= MOTION_NAME_BYTES;
  return new Text(MOTION_NAME_BYTES, isWhole ? name : `${new Text(MOTION_NAME_BYTES - Buffer.byteLength('…'), name)}…`);
}

/** The files that the device can load by itself. */
function unloadedFiles({ loaded }: SceneState, library: MotionLibrary): number[] {
  const room = MAX_LOADED_FILES - loaded.filter((motion) => !isProcedural(motion)).length;
  return library.entries
    .map(({ motion }) => motion)
    .filter((motion) => !loaded.includes(motion))
    .slice(0, room);
}

export function sceneMessage(scene: SceneState, library: MotionLibrary, heard?: number): SceneMessage {
  const { chosen, isPinned } = scene.characters[THE_PET];
  return {
    loaded: new Text(LOADED_DIGITS, hexOf(Int32Array.from(scene.loaded))),
    unloaded: new Text(UNLOADED_DIGITS, hexOf(Int32Array.from(unloadedFiles(scene, library)))),
    defaultMotion: scene.defaultMotion,
    chosen,
    isPinned,
    heard,
  };
}

function motionMessage(
  library: MotionLibrary,
  motion: number,
  tuning: Tuning | undefined,
  isPinned: boolean,
): MotionMessage {
  const { speed, layers, offsets } = tuning ?? USUAL_TUNING;
  const entry = library.find(motion);
  const layerWords = layers.flatMap((layer) => {
    const dance = library.find(layer.motion)?.checksum;
    return dance === undefined ? [] : [dance, layer.weight, MASKS.indexOf(layer.mask)];
  });
  const degrees = BONES.flatMap((bone) => offsets[bone] ?? [0, 0, 0]);
  return {
    motion,
    isPinned,
    name: shortName(entry?.name ?? ''),
    dance: entry?.checksum ?? 0,
    lengthMs: isProcedural(motion) ? PROCEDURAL_MS[PROCEDURALS[motion]] : (entry?.lengthMs ?? 1),
    speed,
    layers: new Text(LAYERS_DIGITS, hexOf(Int32Array.from(layerWords))),
    offsets: new Text(OFFSETS_DIGITS, degrees.some(Boolean) ? hexOf(Int16Array.from(degrees)) : ''),
  };
}

/** One for each motion that the device lists, with those of the motion in use first. */
export function motionMessages(scene: SceneState, library: MotionLibrary): MotionMessage[] {
  const pet = scene.characters[THE_PET];
  const inUse = usedBy(scene, THE_PET);
  const listed = new Set([inUse, ...scene.loaded, ...PROCEDURALS.keys(), ...unloadedFiles(scene, library)]);
  const messages = [...listed].map((motion) =>
    motionMessage(library, motion, (isProcedural(motion) ? pet : scene).tunings[motion], false),
  );
  const hasCopy = pet.isPinned && !isProcedural(inUse);
  return hasCopy ? [motionMessage(library, inUse, pet.tunings[inUse], true), ...messages] : messages;
}
