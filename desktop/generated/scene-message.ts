// Generated from shared/ by `npm run gen`. Do not edit.
import type { Text } from '../../shared/runtime/text.ts';
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

/** The scene, as far as it concerns the pet. The device forgets every file that it does not name. */
export interface SceneMessage {
  loaded: Text<232>;
  /** Other files of the library, as many as make `MAX_LOADED_FILES` in all. */
  unloaded: Text<192>;
  defaultMotion: number;
  chosen: number;
  isPinned: boolean;
  /** The number of the last `decision` that has gone into it. */
  heard?: number;
}

export const SCENE_MESSAGE_LONGEST_BYTES = 526;

export const SCENE_MESSAGE_FIELDS: readonly WireField<SceneMessage>[] = [
  { name: "loaded", kind: "text", key: "loaded", maxBytes: 232, plain: true },
  { name: "unloaded", kind: "text", key: "unloaded", maxBytes: 192, plain: true },
  { name: "defaultMotion", kind: "number", key: "default", min: 0, max: 2147483647 },
  { name: "chosen", kind: "number", key: "chosen", min: -1, max: 2147483647 },
  { name: "isPinned", kind: "flag", key: "pinned" },
  { name: "heard", kind: "number", key: "heard", min: 0, max: 2147483647, optional: true },
];

export function encodeSceneMessage(record: SceneMessage): string {
  return encode(SCENE_MESSAGE_FIELDS, record);
}

export function decodeSceneMessage(bytes: Uint8Array): Decoded<SceneMessage> {
  return decode(SCENE_MESSAGE_FIELDS, bytes);
}
