// Generated from shared/ by `npm run gen`. Do not edit.
import type { Text } from '../../shared/runtime/text.ts';
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

/** One line about something that has gone wrong, in the owner's language. */
export interface ToastMessage {
  text: Text<96>;
  /** Until a key is pressed, since the owner may be away. */
  stays: boolean;
}

export const TOAST_MESSAGE_LONGEST_BYTES = 601;

export const TOAST_MESSAGE_FIELDS: readonly WireField<ToastMessage>[] = [
  { name: "text", kind: "text", key: "text", maxBytes: 96 },
  { name: "stays", kind: "flag", key: "stays", default: false },
];

export function encodeToastMessage(record: ToastMessage): string {
  return encode(TOAST_MESSAGE_FIELDS, record);
}

export function decodeToastMessage(bytes: Uint8Array): Decoded<ToastMessage> {
  return decode(TOAST_MESSAGE_FIELDS, bytes);
}
