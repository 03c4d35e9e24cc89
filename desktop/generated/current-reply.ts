// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

/** Both are required, so that the weather is never known without its temperature. */
export interface CurrentReply {
  temperature: number;
  code: number;
}

export const CURRENT_REPLY_LONGEST_BYTES = 42;

export const CURRENT_REPLY_FIELDS: readonly WireField<CurrentReply>[] = [
  { name: "temperature", kind: "number", key: "temperature_2m", min: -999, max: 999, decimals: 1 },
  { name: "code", kind: "number", key: "weather_code", min: 0, max: 99 },
];

export function encodeCurrentReply(record: CurrentReply): string {
  return encode(CURRENT_REPLY_FIELDS, record);
}

export function decodeCurrentReply(bytes: Uint8Array): Decoded<CurrentReply> {
  return decode(CURRENT_REPLY_FIELDS, bytes);
}
