// Generated from shared/ by `npm run gen`. Do not edit.
import type { Text } from '../../shared/runtime/text.ts';
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

/** The device asks the desktop to find a city. */
export interface FindCityMessage {
  /** Repeated in the answers, so that those to an earlier search can be told. */
  search: number;
  name: Text<64>;
}

export const FIND_CITY_MESSAGE_LONGEST_BYTES = 415;

export const FIND_CITY_MESSAGE_FIELDS: readonly WireField<FindCityMessage>[] = [
  { name: "search", kind: "number", key: "search", min: 0, max: 2147483647 },
  { name: "name", kind: "text", key: "name", maxBytes: 64 },
];

export function encodeFindCityMessage(record: FindCityMessage): string {
  return encode(FIND_CITY_MESSAGE_FIELDS, record);
}

export function decodeFindCityMessage(bytes: Uint8Array): Decoded<FindCityMessage> {
  return decode(FIND_CITY_MESSAGE_FIELDS, bytes);
}
