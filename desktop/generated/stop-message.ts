// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

export interface StopMessage {
  tag: number;
}

export const STOP_MESSAGE_LONGEST_BYTES = 18;

export const STOP_MESSAGE_FIELDS: readonly WireField<StopMessage>[] = [
  { name: "tag", kind: "number", key: "tag", min: 0, max: 2147483647 },
];

export function encodeStopMessage(record: StopMessage): string {
  return encode(STOP_MESSAGE_FIELDS, record);
}

export function decodeStopMessage(bytes: Uint8Array): Decoded<StopMessage> {
  return decode(STOP_MESSAGE_FIELDS, bytes);
}
