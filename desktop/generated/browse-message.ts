// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

export interface BrowseMessage {
  /** Counts the pages that have been opened. Each starts out empty, and takes only what bears its number. */
  visit: number;
  /** As its row names it, or 0 once the page is closed. */
  session: number;
  top: number;
}

export const BROWSE_MESSAGE_LONGEST_BYTES = 56;

export const BROWSE_MESSAGE_FIELDS: readonly WireField<BrowseMessage>[] = [
  { name: "visit", kind: "number", key: "visit", min: 0, max: 2147483647, default: 0 },
  { name: "session", kind: "number", key: "session", min: 0, max: 2147483647, default: 0 },
  { name: "top", kind: "number", key: "top", min: 0, max: 16777215, default: 0 },
];

export function encodeBrowseMessage(record: BrowseMessage): string {
  return encode(BROWSE_MESSAGE_FIELDS, record);
}

export function decodeBrowseMessage(bytes: Uint8Array): Decoded<BrowseMessage> {
  return decode(BROWSE_MESSAGE_FIELDS, bytes);
}
