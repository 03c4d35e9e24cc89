// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

/** The owner has put off all the requests so far, or has opened them again. */
export interface LaterMessage {
  isPutOff: boolean;
}

export const LATER_MESSAGE_LONGEST_BYTES = 15;

export const LATER_MESSAGE_FIELDS: readonly WireField<LaterMessage>[] = [
  { name: "isPutOff", kind: "flag", key: "later", default: true },
];

export function encodeLaterMessage(record: LaterMessage): string {
  return encode(LATER_MESSAGE_FIELDS, record);
}

export function decodeLaterMessage(bytes: Uint8Array): Decoded<LaterMessage> {
  return decode(LATER_MESSAGE_FIELDS, bytes);
}
