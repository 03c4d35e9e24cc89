// Generated from shared/ by `npm run gen`. Do not edit.
import type { Text } from '../../shared/runtime/text.ts';
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

/** What the device stores of its scene. */
export interface SceneRecord {
  loaded: Text<232>;
  defaultMotion: number;
  chosen: number;
  isPinned: boolean;
  /** Those that the desktop has not heard: each a motion, and a byte for the action's place in `SCENE_ACTIONS`. */
  decisions: Text<640>;
  /** The number of the first of them, or of the next. */
  serial?: number;
}

export const SCENE_RECORD_LONGEST_BYTES = 971;

export const SCENE_RECORD_FIELDS: readonly WireField<SceneRecord>[] = [
  { name: "loaded", kind: "text", key: "loaded", maxBytes: 232, plain: true, default: "" },
  { name: "defaultMotion", kind: "number", key: "default", min: 0, max: 2147483647, default: 0 },
  { name: "chosen", kind: "number", key: "chosen", min: -1, max: 2147483647, default: -1 },
  { name: "isPinned", kind: "flag", key: "pinned", default: false },
  { name: "decisions", kind: "text", key: "decisions", maxBytes: 640, plain: true, default: "" },
  { name: "serial", kind: "number", key: "n", min: 0, max: 2147483647, optional: true },
];

export function encodeSceneRecord(record: SceneRecord): string {
  return encode(SCENE_RECORD_FIELDS, record);
}

export function decodeSceneRecord(bytes: Uint8Array): Decoded<SceneRecord> {
  return decode(SCENE_RECORD_FIELDS, bytes);
}
