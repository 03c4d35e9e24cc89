// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';
import * as words from './words.ts';

export interface AnswerMessage {
  id: number;
  answer: words.Answer;
  /** Of the very text that the device showed. */
  checksum: number;
}

export const ANSWER_MESSAGE_LONGEST_BYTES = 57;

export const ANSWER_MESSAGE_FIELDS: readonly WireField<AnswerMessage>[] = [
  { name: "id", kind: "number", key: "id", min: 0, max: 2147483647 },
  { name: "answer", kind: "choice", key: "answer", choices: words.ANSWER_NAMES },
  { name: "checksum", kind: "number", key: "checksum", min: 0, max: 2147483647 },
];

export function encodeAnswerMessage(record: AnswerMessage): string {
  return encode(ANSWER_MESSAGE_FIELDS, record);
}

export function decodeAnswerMessage(bytes: Uint8Array): Decoded<AnswerMessage> {
  return decode(ANSWER_MESSAGE_FIELDS, bytes);
}
