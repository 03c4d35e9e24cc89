// Generated from shared/ by `npm run gen`. Do not edit.
import type { Text } from '../../shared/runtime/text.ts';
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

export interface KeptMessage {
  visit: number;
  /** How many bytes have come before it. */
  at: number;
  text: Text<96>;
}

export const KEPT_MESSAGE_LONGEST_BYTES = 616;

export const KEPT_MESSAGE_FIELDS: readonly WireField<KeptMessage>[] = [
  { name: "visit", kind: "number", key: "visit", min: 0, max: 2147483647 },
  { name: "at", kind: "number", key: "at", min: 0, max: 1000 },
  { name: "text", kind: "text", key: "text", maxBytes: 96 },
];

export function encodeKeptMessage(record: KeptMessage): string {
  return encode(KEPT_MESSAGE_FIELDS, record);
}

export function decodeKeptMessage(bytes: Uint8Array): Decoded<KeptMessage> {
  return decode(KEPT_MESSAGE_FIELDS, bytes);
}
