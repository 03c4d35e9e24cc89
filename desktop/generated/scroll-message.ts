// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

/** Moves the page towards the end, or back if negative: first by whole messages, then by lines. */
export interface ScrollMessage {
  messages: number;
  lines: number;
}

export const SCROLL_MESSAGE_LONGEST_BYTES = 30;

export const SCROLL_MESSAGE_FIELDS: readonly WireField<ScrollMessage>[] = [
  { name: "messages", kind: "number", key: "messages", min: -999, max: 999, outside: "clamp", default: 0 },
  { name: "lines", kind: "number", key: "lines", min: -999, max: 999, outside: "clamp", default: 0 },
];

export function encodeScrollMessage(record: ScrollMessage): string {
  return encode(SCROLL_MESSAGE_FIELDS, record);
}

export function decodeScrollMessage(bytes: Uint8Array): Decoded<ScrollMessage> {
  return decode(SCROLL_MESSAGE_FIELDS, bytes);
}
