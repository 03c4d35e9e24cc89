// Generated from shared/ by `npm run gen`. Do not edit.
import type { Text } from '../../shared/runtime/text.ts';
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';
import * as words from './words.ts';

/** Where the weather is taken from. Each body keeps its own copy. */
export interface WeatherSettings {
  /** The city, with its region and country. While it is empty, nothing is fetched. */
  city: Text<64>;
  /** Degrees north. Setting a city sets it. */
  latitude: number;
  /** Degrees east, likewise. */
  longitude: number;
  /** Celsius or Fahrenheit, on screen. Packets and JSON always hold Celsius. */
  unit: words.TemperatureUnit;
  /** The whole address of the forecast endpoint. */
  forecastUrl: Text<128>;
  /** The whole address of the endpoint that finds cities. */
  geocodingUrl: Text<128>;
}

export const WEATHER_SETTINGS_LONGEST_BYTES = 789;

export const WEATHER_SETTINGS_FIELDS: readonly WireField<WeatherSettings>[] = [
  { name: "city", kind: "text", key: "weather.city", maxBytes: 64, default: "" },
  { name: "latitude", kind: "number", key: "weather.latitude", min: -9000000, max: 9000000, decimals: 5, default: 0 },
  { name: "longitude", kind: "number", key: "weather.longitude", min: -18000000, max: 18000000, decimals: 5, default: 0 },
  { name: "unit", kind: "choice", key: "weather.unit", default: "C", choices: words.TEMPERATURE_UNIT_NAMES },
  { name: "forecastUrl", kind: "text", key: "weather.forecastUrl", maxBytes: 128, plain: true, default: "https://api.open-meteo.com/v1/forecast" },
  { name: "geocodingUrl", kind: "text", key: "weather.geocodingUrl", maxBytes: 128, plain: true, default: "https://geocoding-api.open-meteo.com/v1/search" },
];

export function encodeWeatherSettings(record: WeatherSettings): string {
  return encode(WEATHER_SETTINGS_FIELDS, record);
}

export function decodeWeatherSettings(bytes: Uint8Array): Decoded<WeatherSettings> {
  return decode(WEATHER_SETTINGS_FIELDS, bytes);
}
