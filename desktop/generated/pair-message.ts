// Generated from shared/ by `npm run gen`. Do not edit.
import type { Text } from '../../shared/runtime/text.ts';
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

/** Only over USB. The computer repeats it until the answer is no longer `waiting`. */
export interface PairMessage {
  /** Shown at both ends, so that the owner knows which request this is. */
  code: number;
  key: Text<64>;
}

export const PAIR_MESSAGE_LONGEST_BYTES = 86;

export const PAIR_MESSAGE_FIELDS: readonly WireField<PairMessage>[] = [
  { name: "code", kind: "number", key: "code", min: 1000, max: 9999 },
  { name: "key", kind: "text", key: "key", maxBytes: 64, plain: true, secret: true },
];

export function encodePairMessage(record: PairMessage): string {
  return encode(PAIR_MESSAGE_FIELDS, record);
}

export function decodePairMessage(bytes: Uint8Array): Decoded<PairMessage> {
  return decode(PAIR_MESSAGE_FIELDS, bytes);
}
