// Generated from shared/ by `npm run gen`. Do not edit.
import type { Text } from '../../shared/runtime/text.ts';
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

/** A place that a search has found. */
export interface City {
  /** With its region and country. */
  name: Text<64>;
  latitude: number;
  longitude: number;
}

export const CITY_LONGEST_BYTES = 439;

export const CITY_FIELDS: readonly WireField<City>[] = [
  { name: "name", kind: "text", key: "name", maxBytes: 64 },
  { name: "latitude", kind: "number", key: "latitude", min: -9000000, max: 9000000, decimals: 5 },
  { name: "longitude", kind: "number", key: "longitude", min: -18000000, max: 18000000, decimals: 5 },
];

export function encodeCity(record: City): string {
  return encode(CITY_FIELDS, record);
}

export function decodeCity(bytes: Uint8Array): Decoded<City> {
  return decode(CITY_FIELDS, bytes);
}
