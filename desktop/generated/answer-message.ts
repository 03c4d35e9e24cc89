// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';
import * as words from './words.ts';

export interface AnswerMessage {
  id: number;
  answer: words.Answer;
  /** Of the very text that the device showed. */
  checksum: number;
  /** With `deny`: the turn is to end too. */
  stops: boolean;
  /** With `allow`, for a question: a bit for each option, from the lowest. */
  chosen: number;
}

export const ANSWER_MESSAGE_LONGEST_BYTES = 83;

export const ANSWER_MESSAGE_FIELDS: readonly WireField<AnswerMessage>[] = [
  { name: "id", kind: "number", key: "id", min: 0, max: 2147483647 },
  { name: "answer", kind: "choice", key: "answer", choices: words.ANSWER_NAMES },
  { name: "checksum", kind: "number", key: "checksum", min: 0, max: 2147483647 },
  { name: "stops", kind: "flag", key: "stop", default: false },
  { name: "chosen", kind: "number", key: "chosen", min: 0, max: 511, default: 0 },
];

export function encodeAnswerMessage(record: AnswerMessage): string {
  return encode(ANSWER_MESSAGE_FIELDS, record);
}

export function decodeAnswerMessage(bytes: Uint8Array): Decoded<AnswerMessage> {
  return decode(ANSWER_MESSAGE_FIELDS, bytes);
}
