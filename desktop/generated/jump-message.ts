// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

/** With no session, it asks for the most urgent. */
export interface JumpMessage {
  session: number;
}

export const JUMP_MESSAGE_LONGEST_BYTES = 22;

export const JUMP_MESSAGE_FIELDS: readonly WireField<JumpMessage>[] = [
  { name: "session", kind: "number", key: "session", min: 0, max: 2147483647, default: 0 },
];

export function encodeJumpMessage(record: JumpMessage): string {
  return encode(JUMP_MESSAGE_FIELDS, record);
}

export function decodeJumpMessage(bytes: Uint8Array): Decoded<JumpMessage> {
  return decode(JUMP_MESSAGE_FIELDS, bytes);
}
