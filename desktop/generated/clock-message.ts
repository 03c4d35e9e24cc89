// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

/** The desktop's local time. */
export interface ClockMessage {
  msOfDay: number;
}

export const CLOCK_MESSAGE_LONGEST_BYTES = 20;

export const CLOCK_MESSAGE_FIELDS: readonly WireField<ClockMessage>[] = [
  { name: "msOfDay", kind: "number", key: "msOfDay", min: 0, max: 86399999 },
];

export function encodeClockMessage(record: ClockMessage): string {
  return encode(CLOCK_MESSAGE_FIELDS, record);
}

export function decodeClockMessage(bytes: Uint8Array): Decoded<ClockMessage> {
  return decode(CLOCK_MESSAGE_FIELDS, bytes);
}
