// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

/** The device asks for a dance, in place of any other. */
export interface WantMessage {
  dance: number;
  /** It has this many bytes already. */
  from: number;
}

export const WANT_MESSAGE_LONGEST_BYTES = 35;

export const WANT_MESSAGE_FIELDS: readonly WireField<WantMessage>[] = [
  { name: "dance", kind: "number", key: "dance", min: 0, max: 2147483647 },
  { name: "from", kind: "number", key: "from", min: 0, max: 2232074 },
];

export function encodeWantMessage(record: WantMessage): string {
  return encode(WANT_MESSAGE_FIELDS, record);
}

export function decodeWantMessage(bytes: Uint8Array): Decoded<WantMessage> {
  return decode(WANT_MESSAGE_FIELDS, bytes);
}
