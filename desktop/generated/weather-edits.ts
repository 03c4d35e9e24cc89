// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../wire/codec.ts';

/** What the owner has changed on the device, and no desktop has taken over yet. Only the device stores it. */
export interface WeatherEdits {
  /** A bit for the city with its coordinates, and then one for each further key of `WEATHER_SETTINGS`. */
  keys: number;
}

export const WEATHER_EDITS_LONGEST_BYTES = 14;

export const WEATHER_EDITS_FIELDS: readonly WireField<WeatherEdits>[] = [
  { name: "keys", kind: "number", key: "keys", min: 0, max: 65535, default: 0 },
];

export function encodeWeatherEdits(record: WeatherEdits): string {
  return encode(WEATHER_EDITS_FIELDS, record);
}

export function decodeWeatherEdits(bytes: Uint8Array): Decoded<WeatherEdits> {
  return decode(WEATHER_EDITS_FIELDS, bytes);
}
