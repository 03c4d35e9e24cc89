// Generated from shared/ by `npm run gen`. Do not edit.
import type { Text } from '../../shared/runtime/text.ts';
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

export interface PlaceReply {
  name: Text<96>;
  latitude: number;
  longitude: number;
  region: Text<96>;
  country: Text<96>;
}

export const PLACE_REPLY_LONGEST_BYTES = 1808;

export const PLACE_REPLY_FIELDS: readonly WireField<PlaceReply>[] = [
  { name: "name", kind: "text", key: "name", maxBytes: 96 },
  { name: "latitude", kind: "number", key: "latitude", min: -9000000, max: 9000000, decimals: 5 },
  { name: "longitude", kind: "number", key: "longitude", min: -18000000, max: 18000000, decimals: 5 },
  { name: "region", kind: "text", key: "admin1", maxBytes: 96, default: "" },
  { name: "country", kind: "text", key: "country", maxBytes: 96, default: "" },
];

export function encodePlaceReply(record: PlaceReply): string {
  return encode(PLACE_REPLY_FIELDS, record);
}

export function decodePlaceReply(bytes: Uint8Array): Decoded<PlaceReply> {
  return decode(PLACE_REPLY_FIELDS, bytes);
}
