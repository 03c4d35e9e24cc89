// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

/** It also comes at the start of each connection, and whenever `queued` changes. */
export interface ReceiptMessage {
  /** Drawn at random on each start of the desktop, which forgets all lines. */
  run: number;
  /** Of the last line that came whole in this run. */
  id: number;
  isAccepted: boolean;
  /** How many sessions have a prompt that their agent has yet to take. */
  queued: number;
}

export const RECEIPT_MESSAGE_LONGEST_BYTES = 65;

export const RECEIPT_MESSAGE_FIELDS: readonly WireField<ReceiptMessage>[] = [
  { name: "run", kind: "number", key: "run", min: 0, max: 2147483647, default: 0 },
  { name: "id", kind: "number", key: "id", min: 0, max: 2147483647, default: 0 },
  { name: "isAccepted", kind: "flag", key: "accepted", default: false },
  { name: "queued", kind: "number", key: "queued", min: 0, max: 9999, outside: "clamp", default: 0 },
];

export function encodeReceiptMessage(record: ReceiptMessage): string {
  return encode(RECEIPT_MESSAGE_FIELDS, record);
}

export function decodeReceiptMessage(bytes: Uint8Array): Decoded<ReceiptMessage> {
  return decode(RECEIPT_MESSAGE_FIELDS, bytes);
}
