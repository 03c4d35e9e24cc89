// Generated from shared/ by `npm run gen`. Do not edit.
import type { Text } from '../../shared/runtime/text.ts';
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';
import * as words from './words.ts';

export interface SessionLineMessage {
  visit: number;
  index: number;
  style: words.PageLineStyle;
  text: Text<96>;
  /** A gauge that is this full stands before the text. */
  percent?: number;
}

export const SESSION_LINE_MESSAGE_LONGEST_BYTES = 655;

export const SESSION_LINE_MESSAGE_FIELDS: readonly WireField<SessionLineMessage>[] = [
  { name: "visit", kind: "number", key: "visit", min: 0, max: 2147483647 },
  { name: "index", kind: "number", key: "index", min: 0, max: 16777215 },
  { name: "style", kind: "choice", key: "style", otherwise: "plain", default: "plain", choices: words.PAGE_LINE_STYLE_NAMES },
  { name: "text", kind: "text", key: "text", maxBytes: 96 },
  { name: "percent", kind: "number", key: "percent", min: 0, max: 100, outside: "clamp", optional: true },
];

export function encodeSessionLineMessage(record: SessionLineMessage): string {
  return encode(SESSION_LINE_MESSAGE_FIELDS, record);
}

export function decodeSessionLineMessage(bytes: Uint8Array): Decoded<SessionLineMessage> {
  return decode(SESSION_LINE_MESSAGE_FIELDS, bytes);
}
