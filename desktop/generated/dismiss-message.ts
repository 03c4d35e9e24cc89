// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

export interface DismissMessage {
  tag: number;
}

export const DISMISS_MESSAGE_LONGEST_BYTES = 18;

export const DISMISS_MESSAGE_FIELDS: readonly WireField<DismissMessage>[] = [
  { name: "tag", kind: "number", key: "tag", min: 0, max: 2147483647 },
];

export function encodeDismissMessage(record: DismissMessage): string {
  return encode(DISMISS_MESSAGE_FIELDS, record);
}

export function decodeDismissMessage(bytes: Uint8Array): Decoded<DismissMessage> {
  return decode(DISMISS_MESSAGE_FIELDS, bytes);
}
