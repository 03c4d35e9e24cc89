// The scene, in the messages that tell it to the device.

import { passLengthMs } from '../../../shared/motion/playhead.ts';
import { hasPinnedCopy, isProcedural, THE_PET } from '../../../shared/motion/scene.ts';
import { appendHexNumber } from '../../../shared/protocol/hex-list.ts';
import {
  LAYERS_DIGITS,
  LOADED_DIGITS,
  type MotionMessage,
  OFFSETS_DIGITS,
  type SceneMessage,
  UNLOADED_DIGITS,
} from '../../../shared/protocol/motion-messages.ts';
import { tellLayer, tellOffsets } from '../../../shared/protocol/told-motion.ts';
import { Text } from '../../../shared/runtime/text.ts';
import { MAX_LOADED_FILES, MOTION_NAME_BYTES, PROCEDURALS } from '../../../shared/spec/motions.ts';
import type { MotionLibrary } from '../../features/motions/library.ts';
import {
  offsetDegreesOf,
  ruledPart,
  type SceneState,
  USUAL_TUNING,
  usedBy,
} from '../../features/motions/scene-state.ts';

function hexListOf<N extends number>(digits: N, motions: number[]): Text<N> {
  const hex = new Text(digits);
  for (const motion of motions) appendHexNumber(hex, motion);
  return hex;
}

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
    loaded: hexListOf(LOADED_DIGITS, scene.loaded),
    unloaded: hexListOf(UNLOADED_DIGITS, unloadedFiles(scene, library)),
    defaultMotion: scene.defaultMotion,
    chosen,
    isPinned,
    heard,
  };
}

function motionMessage(
  library: MotionLibrary,
  motion: number,
  isPinned: boolean,
  tuning = USUAL_TUNING,
): MotionMessage {
  const entry = library.find(motion);
  const message: MotionMessage = {
    motion,
    isPinned,
    name: shortName(entry?.name ?? ''),
    dance: entry?.checksum ?? 0,
    lengthMs: passLengthMs(motion, entry?.lengthMs),
    speed: tuning.speed,
    layers: new Text(LAYERS_DIGITS),
    offsets: new Text(OFFSETS_DIGITS),
  };
  for (const { motion: file, weight, mask } of tuning.layers) {
    const dance = library.find(file)?.checksum;
    if (dance !== undefined) tellLayer(message, { dance, weight, mask });
  }
  tellOffsets(message, offsetDegreesOf(tuning));
  return message;
}

/** One for each motion that the device lists, with those of the motion in use first. */
export function motionMessages(scene: SceneState, library: MotionLibrary): MotionMessage[] {
  const pet = scene.characters[THE_PET];
  const inUse = usedBy(scene, THE_PET);
  const listed = new Set([inUse, ...scene.loaded, ...PROCEDURALS.keys(), ...unloadedFiles(scene, library)]);
  const messages = [...listed].map((motion) =>
    motionMessage(library, motion, false, (isProcedural(motion) ? pet : scene).tunings[motion]),
  );
  const hasCopy = hasPinnedCopy(ruledPart(scene), THE_PET, inUse);
  return hasCopy ? [motionMessage(library, inUse, true, pet.tunings[inUse]), ...messages] : messages;
}
