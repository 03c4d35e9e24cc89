// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';
import * as words from './words.ts';

export interface EndingMessage {
  /** That of the `say`. */
  id: number;
  ending: words.ChatEnding;
  /** The HTTP status, if the endpoint refused. */
  status?: number;
}

export const ENDING_MESSAGE_LONGEST_BYTES = 54;

export const ENDING_MESSAGE_FIELDS: readonly WireField<EndingMessage>[] = [
  { name: "id", kind: "number", key: "id", min: 0, max: 2147483647 },
  { name: "ending", kind: "choice", key: "ending", otherwise: "broken", choices: words.CHAT_ENDING_NAMES },
  { name: "status", kind: "number", key: "status", min: 100, max: 999, outside: "ignore", optional: true },
];

export function encodeEndingMessage(record: EndingMessage): string {
  return encode(ENDING_MESSAGE_FIELDS, record);
}

export function decodeEndingMessage(bytes: Uint8Array): Decoded<EndingMessage> {
  return decode(ENDING_MESSAGE_FIELDS, bytes);
}
