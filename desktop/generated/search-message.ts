// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';
import * as words from './words.ts';

/** Names the search that a `city` belongs to, or that `searched` ends. */
export interface SearchMessage {
  search: number;
  fault: words.FetchFault;
}

export const SEARCH_MESSAGE_LONGEST_BYTES = 43;

export const SEARCH_MESSAGE_FIELDS: readonly WireField<SearchMessage>[] = [
  { name: "search", kind: "number", key: "search", min: 0, max: 2147483647 },
  { name: "fault", kind: "choice", key: "fault", otherwise: "unreachable", choices: words.FETCH_FAULT_NAMES },
];

export function encodeSearchMessage(record: SearchMessage): string {
  return encode(SEARCH_MESSAGE_FIELDS, record);
}

export function decodeSearchMessage(bytes: Uint8Array): Decoded<SearchMessage> {
  return decode(SEARCH_MESSAGE_FIELDS, bytes);
}
