// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

/** The answer to a `want`. The dance's pieces follow in order, as `steps`. */
export interface DanceMessage {
  dance: number;
  from: number;
  /** The whole length, or 0 if the desktop cannot read it. */
  bytes: number;
}

export const DANCE_MESSAGE_LONGEST_BYTES = 51;

export const DANCE_MESSAGE_FIELDS: readonly WireField<DanceMessage>[] = [
  { name: "dance", kind: "number", key: "dance", min: 0, max: 2147483647 },
  { name: "from", kind: "number", key: "from", min: 0, max: 2232074 },
  { name: "bytes", kind: "number", key: "bytes", min: 0, max: 2232074 },
];

export function encodeDanceMessage(record: DanceMessage): string {
  return encode(DANCE_MESSAGE_FIELDS, record);
}

export function decodeDanceMessage(bytes: Uint8Array): Decoded<DanceMessage> {
  return decode(DANCE_MESSAGE_FIELDS, bytes);
}
