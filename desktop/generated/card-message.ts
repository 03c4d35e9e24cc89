// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';
import * as words from './words.ts';

/** The request that the device is to show. Its text follows in `text` messages, unless the id is that of the last one. */
export interface CardMessage {
  id: number;
  bytes: number;
  /** False if the text had to be cut, in which case it can only be refused. */
  isWhole: boolean;
  /** The text ends with a rule for the rest of the session. */
  offersRule: boolean;
  /** How many more requests are queued, and how many sessions beside theirs want attention. */
  others: number;
  /** It begins as a banner, since its owner has put it off before. */
  isPutOff: boolean;
  kind: words.RequestKind;
  optionCount: number;
  isMultiple: boolean;
  /** A reason, feedback on a plan, or the owner's own answer to a question. */
  offersTyping: boolean;
  offersStop: boolean;
  /** There is another request to go to. */
  offersNext: boolean;
  /** The session that asks, as its row names it. */
  session: number;
}

export const CARD_MESSAGE_LONGEST_BYTES = 195;

export const CARD_MESSAGE_FIELDS: readonly WireField<CardMessage>[] = [
  { name: "id", kind: "number", key: "id", min: 0, max: 2147483647 },
  { name: "bytes", kind: "number", key: "bytes", min: 0, max: 6144, default: 0 },
  { name: "isWhole", kind: "flag", key: "whole", default: false },
  { name: "offersRule", kind: "flag", key: "rule", default: false },
  { name: "others", kind: "number", key: "others", min: 0, max: 999, outside: "clamp", default: 0 },
  { name: "isPutOff", kind: "flag", key: "later", default: false },
  { name: "kind", kind: "choice", key: "kind", default: "permission", choices: words.REQUEST_KIND_NAMES },
  { name: "optionCount", kind: "number", key: "options", min: 0, max: 9, default: 0 },
  { name: "isMultiple", kind: "flag", key: "multiple", default: false },
  { name: "offersTyping", kind: "flag", key: "typing", default: false },
  { name: "offersStop", kind: "flag", key: "stop", default: false },
  { name: "offersNext", kind: "flag", key: "next", default: false },
  { name: "session", kind: "number", key: "session", min: 0, max: 2147483647, default: 0 },
];

export function encodeCardMessage(record: CardMessage): string {
  return encode(CARD_MESSAGE_FIELDS, record);
}

export function decodeCardMessage(bytes: Uint8Array): Decoded<CardMessage> {
  return decode(CARD_MESSAGE_FIELDS, bytes);
}
