// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';
import * as words from './words.ts';

/** The device gives a dance up. */
export interface DeclineMessage {
  dance: number;
  fault: words.DanceFault;
}

export const DECLINE_MESSAGE_LONGEST_BYTES = 39;

export const DECLINE_MESSAGE_FIELDS: readonly WireField<DeclineMessage>[] = [
  { name: "dance", kind: "number", key: "dance", min: 0, max: 2147483647 },
  { name: "fault", kind: "choice", key: "fault", otherwise: "unstored", choices: words.DANCE_FAULT_NAMES },
];

export function encodeDeclineMessage(record: DeclineMessage): string {
  return encode(DECLINE_MESSAGE_FIELDS, record);
}

export function decodeDeclineMessage(bytes: Uint8Array): Decoded<DeclineMessage> {
  return decode(DECLINE_MESSAGE_FIELDS, bytes);
}
