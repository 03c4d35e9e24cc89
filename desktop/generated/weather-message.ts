// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';
import * as words from './words.ts';

/** What the sender knows of the weather at a place. The receiver takes it if that is its own place, and it is newer. */
export interface WeatherMessage {
  latitude: number;
  longitude: number;
  weather: words.Weather;
  /** Degrees Celsius. */
  temperature: number;
  ageMs: number;
  /** How the sender's last fetch went. */
  fault: words.FetchFault;
}

export const WEATHER_MESSAGE_LONGEST_BYTES = 100;

export const WEATHER_MESSAGE_FIELDS: readonly WireField<WeatherMessage>[] = [
  { name: "latitude", kind: "number", key: "latitude", min: -9000000, max: 9000000, decimals: 5 },
  { name: "longitude", kind: "number", key: "longitude", min: -18000000, max: 18000000, decimals: 5 },
  { name: "weather", kind: "choice", key: "w", codes: {"unknown":-1,"clear":0,"partly cloudy":1,"overcast":2,"fog":3,"drizzle":4,"rain":5,"snow":6,"thunder":7}, otherwise: "unknown", choices: words.WEATHER_NAMES },
  { name: "temperature", kind: "number", key: "t", min: -999, max: 999, decimals: 1 },
  { name: "ageMs", kind: "number", key: "ageMs", min: 0, max: 7200000, outside: "clamp" },
  { name: "fault", kind: "choice", key: "fault", otherwise: "unreachable", choices: words.FETCH_FAULT_NAMES },
];

export function encodeWeatherMessage(record: WeatherMessage): string {
  return encode(WEATHER_MESSAGE_FIELDS, record);
}

export function decodeWeatherMessage(bytes: Uint8Array): Decoded<WeatherMessage> {
  return decode(WEATHER_MESSAGE_FIELDS, bytes);
}
