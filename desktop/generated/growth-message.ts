// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

/** The ledger as a card. Its text follows in `text` messages. */
export interface GrowthMessage {
  bytes: number;
}

export const GROWTH_MESSAGE_LONGEST_BYTES = 14;

export const GROWTH_MESSAGE_FIELDS: readonly WireField<GrowthMessage>[] = [
  { name: "bytes", kind: "number", key: "bytes", min: 0, max: 1024 },
];

export function encodeGrowthMessage(record: GrowthMessage): string {
  return encode(GROWTH_MESSAGE_FIELDS, record);
}

export function decodeGrowthMessage(bytes: Uint8Array): Decoded<GrowthMessage> {
  return decode(GROWTH_MESSAGE_FIELDS, bytes);
}
