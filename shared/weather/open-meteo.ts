// What both platforms read of Open-Meteo's replies. Each schema is one flat object in a reply.
import { number, schema, text, type Values } from '../runtime/schema.ts';
import type { Weather } from '../spec/weather.ts';
import { COORDINATE_DECIMALS, DATE_LINE, POLE } from '../spec/weather-settings.ts';

export const FETCH_TIMEOUT_MS = 15_000;
export const MAX_REPLY_BYTES = 262_144;
export const MAX_MATCHES = 10;

/** The member of a forecast that is a `CURRENT_REPLY`. */
export const CURRENT_KEY = 'current';
/** The member of a search's reply that lists `PLACE_REPLY`s. It is left out if nothing matches. */
export const RESULTS_KEY = 'results';

/** A forecast's outermost object. */
export const FORECAST_REPLY = schema(
  { maxBytes: 48 },
  { utcOffsetS: number('utc_offset_seconds', { min: -86_400, max: 86_400, outside: 'ignore', optional: true }) },
);
export type ForecastReply = Values<typeof FORECAST_REPLY>;

/** Both are required, so that the weather is never known without its temperature. */
export const CURRENT_REPLY = schema(
  { maxBytes: 48 },
  {
    temperature: number('temperature_2m', { min: -999, max: 999, decimals: 1 }),
    code: number('weather_code', { min: 0, max: 99 }),
  },
);
export type CurrentReply = Values<typeof CURRENT_REPLY>;

export const PLACE_NAME_BYTES = 96;

export const PLACE_REPLY = schema(
  { maxBytes: 1850 },
  {
    name: text('name', { maxBytes: PLACE_NAME_BYTES }),
    latitude: number('latitude', { min: -POLE, max: POLE, decimals: COORDINATE_DECIMALS }),
    longitude: number('longitude', { min: -DATE_LINE, max: DATE_LINE, decimals: COORDINATE_DECIMALS }),
    region: text('admin1', { maxBytes: PLACE_NAME_BYTES, default: '' }),
    country: text('country', { maxBytes: PLACE_NAME_BYTES, default: '' }),
  },
);
export type PlaceReply = Values<typeof PLACE_REPLY>;

export interface WmoCodes {
  weather: Weather;
  codes: readonly number[];
}

/** Every WMO code that Open-Meteo gives. Freezing drizzle is drizzle, and showers are rain or snow. @baked */
export const WMO_TABLE: readonly WmoCodes[] = [
  { weather: 'clear', codes: [0] },
  { weather: 'partly cloudy', codes: [1, 2] },
  { weather: 'overcast', codes: [3] },
  { weather: 'fog', codes: [45, 48] },
  { weather: 'drizzle', codes: [51, 53, 55, 56, 57] },
  { weather: 'rain', codes: [61, 63, 65, 66, 67, 80, 81, 82] },
  { weather: 'snow', codes: [71, 73, 75, 77, 85, 86] },
  { weather: 'thunder', codes: [95, 96, 99] },
];
