// Generated from shared/ by `npm run gen`. Do not edit.
import type { List } from '../../shared/runtime/list.ts';
import type { Text } from '../../shared/runtime/text.ts';
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

export interface QuickMessage {
  prompts: List<Text<48>, 4>;
}

export const QUICK_MESSAGE_LONGEST_BYTES = 1177;

export const QUICK_MESSAGE_FIELDS: readonly WireField<QuickMessage>[] = [
  { name: "prompts", kind: "list", key: "prompts", maxItems: 4, default: [], item: { kind: "text", key: "", maxBytes: 48 } },
];

export function encodeQuickMessage(record: QuickMessage): string {
  return encode(QUICK_MESSAGE_FIELDS, record);
}

export function decodeQuickMessage(bytes: Uint8Array): Decoded<QuickMessage> {
  return decode(QUICK_MESSAGE_FIELDS, bytes);
}
