// Generated from shared/ by `npm run gen`. Do not edit.
import type { Text } from '../../shared/runtime/text.ts';
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';
import * as words from './words.ts';

export interface LineMessage {
  /** From the start of the conversation. */
  index: number;
  speaker: words.Speaker;
  text: Text<96>;
}

export const LINE_MESSAGE_LONGEST_BYTES = 621;

export const LINE_MESSAGE_FIELDS: readonly WireField<LineMessage>[] = [
  { name: "index", kind: "number", key: "index", min: 0, max: 2147483647 },
  { name: "speaker", kind: "choice", key: "from", otherwise: "pet", choices: words.SPEAKER_NAMES },
  { name: "text", kind: "text", key: "text", maxBytes: 96 },
];

export function encodeLineMessage(record: LineMessage): string {
  return encode(LINE_MESSAGE_FIELDS, record);
}

export function decodeLineMessage(bytes: Uint8Array): Decoded<LineMessage> {
  return decode(LINE_MESSAGE_FIELDS, bytes);
}
