// Generated from shared/ by `npm run gen`. Do not edit.
import type { Text } from '../../shared/runtime/text.ts';
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

/** One motion, with the pet's settings for it. A dance is known by its checksum. */
export interface MotionMessage {
  motion: number;
  /** These settings are the copy that the pet has pinned. */
  isPinned: boolean;
  name: Text<39>;
  dance: number;
  lengthMs: number;
  speed: number;
  /** For each layer its dance, its weight, and its mask's place in `MASKS`. */
  layers: Text<72>;
  /** Degrees about x, y and z for each of `BONES`, in 16 bits. Empty if there are none. */
  offsets: Text<228>;
}

export const MOTION_MESSAGE_LONGEST_BYTES = 656;

export const MOTION_MESSAGE_FIELDS: readonly WireField<MotionMessage>[] = [
  { name: "motion", kind: "number", key: "motion", min: 0, max: 2147483647 },
  { name: "isPinned", kind: "flag", key: "pinned", default: false },
  { name: "name", kind: "text", key: "name", maxBytes: 39, default: "" },
  { name: "dance", kind: "number", key: "dance", min: 0, max: 2147483647, default: 0 },
  { name: "lengthMs", kind: "number", key: "lengthMs", min: 1, max: 86400000 },
  { name: "speed", kind: "number", key: "speed", min: 25, max: 200, default: 100 },
  { name: "layers", kind: "text", key: "layers", maxBytes: 72, plain: true, default: "" },
  { name: "offsets", kind: "text", key: "offsets", maxBytes: 228, plain: true, default: "" },
];

export function encodeMotionMessage(record: MotionMessage): string {
  return encode(MOTION_MESSAGE_FIELDS, record);
}

export function decodeMotionMessage(bytes: Uint8Array): Decoded<MotionMessage> {
  return decode(MOTION_MESSAGE_FIELDS, bytes);
}
