// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

export interface PlayheadMessage {
  motion: number;
  atMs: number;
  lengthMs: number;
  rate: number;
  isPaused: boolean;
  isHandled: boolean;
  /** When it stood there, by the `at` of the device's snapshots. So a message that comes late is still right. */
  whenMs: number;
}

export const PLAYHEAD_MESSAGE_LONGEST_BYTES = 118;

export const PLAYHEAD_MESSAGE_FIELDS: readonly WireField<PlayheadMessage>[] = [
  { name: "motion", kind: "number", key: "motion", min: 0, max: 2147483647 },
  { name: "atMs", kind: "number", key: "atMs", min: 0, max: 86400000 },
  { name: "lengthMs", kind: "number", key: "lengthMs", min: 1, max: 86400000 },
  { name: "rate", kind: "number", key: "rate", min: 1, max: 100000, outside: "clamp" },
  { name: "isPaused", kind: "flag", key: "paused" },
  { name: "isHandled", kind: "flag", key: "handled" },
  { name: "whenMs", kind: "number", key: "when", min: 0, max: 86400000 },
];

export function encodePlayheadMessage(record: PlayheadMessage): string {
  return encode(PLAYHEAD_MESSAGE_FIELDS, record);
}

export function decodePlayheadMessage(bytes: Uint8Array): Decoded<PlayheadMessage> {
  return decode(PLAYHEAD_MESSAGE_FIELDS, bytes);
}
