// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

/** Asks for the request after this one. */
export interface NextMessage {
  id: number;
}

export const NEXT_MESSAGE_LONGEST_BYTES = 17;

export const NEXT_MESSAGE_FIELDS: readonly WireField<NextMessage>[] = [
  { name: "id", kind: "number", key: "id", min: 0, max: 2147483647 },
];

export function encodeNextMessage(record: NextMessage): string {
  return encode(NEXT_MESSAGE_FIELDS, record);
}

export function decodeNextMessage(bytes: Uint8Array): Decoded<NextMessage> {
  return decode(NEXT_MESSAGE_FIELDS, bytes);
}
