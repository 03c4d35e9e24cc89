// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

/** A forecast's outermost object. */
export interface ForecastReply {
  utcOffsetS?: number;
}

export const FORECAST_REPLY_LONGEST_BYTES = 29;

export const FORECAST_REPLY_FIELDS: readonly WireField<ForecastReply>[] = [
  { name: "utcOffsetS", kind: "number", key: "utc_offset_seconds", min: -86400, max: 86400, outside: "ignore", optional: true },
];

export function encodeForecastReply(record: ForecastReply): string {
  return encode(FORECAST_REPLY_FIELDS, record);
}

export function decodeForecastReply(bytes: Uint8Array): Decoded<ForecastReply> {
  return decode(FORECAST_REPLY_FIELDS, bytes);
}
