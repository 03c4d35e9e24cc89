// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';
import * as words from './words.ts';

export interface PairingMessage {
  code: number;
  answer: words.PairingAnswer;
  device: number;
}

export const PAIRING_MESSAGE_LONGEST_BYTES = 49;

export const PAIRING_MESSAGE_FIELDS: readonly WireField<PairingMessage>[] = [
  { name: "code", kind: "number", key: "code", min: 1000, max: 9999 },
  { name: "answer", kind: "choice", key: "answer", choices: words.PAIRING_ANSWER_NAMES },
  { name: "device", kind: "number", key: "id", min: 0, max: 2147483647 },
];

export function encodePairingMessage(record: PairingMessage): string {
  return encode(PAIRING_MESSAGE_FIELDS, record);
}

export function decodePairingMessage(bytes: Uint8Array): Decoded<PairingMessage> {
  return decode(PAIRING_MESSAGE_FIELDS, bytes);
}
