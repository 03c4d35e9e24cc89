// The link's messages about the weather.
import { choice, number, schema, text, type Values } from '../runtime/schema.ts';
import { LARGEST_INTEGER } from '../spec/limits.ts';
import { FETCH_FAULTS, WEATHER_CODES, WEATHER_KEEPS_MS, WEATHERS } from '../spec/weather.ts';
import { COORDINATE_DECIMALS, DATE_LINE, MAX_CITY_BYTES, POLE } from '../spec/weather-settings.ts';

/** What the sender knows of the weather at a place. The receiver takes it if that is its own place, and it is newer. */
export const WEATHER_MESSAGE = schema(
  { maxBytes: 112 },
  {
    latitude: number('latitude', { min: -POLE, max: POLE, decimals: COORDINATE_DECIMALS }),
    longitude: number('longitude', { min: -DATE_LINE, max: DATE_LINE, decimals: COORDINATE_DECIMALS }),
    weather: choice('w', WEATHERS, { codes: WEATHER_CODES, otherwise: 'unknown' }),
    /** Degrees Celsius. */
    temperature: number('t', { min: -999, max: 999, decimals: 1 }),
    ageMs: number('ageMs', { min: 0, max: WEATHER_KEEPS_MS, outside: 'clamp' }),
    /** How the sender's last fetch went. */
    fault: choice('fault', FETCH_FAULTS, { otherwise: 'unreachable' }),
  },
);
export type WeatherMessage = Values<typeof WEATHER_MESSAGE>;

/** The device asks the desktop to find a city. */
export const FIND_CITY_MESSAGE = schema(
  { maxBytes: 432 },
  {
    /** Repeated in the answers, so that those to an earlier search can be told. */
    search: number('search', { min: 0, max: LARGEST_INTEGER }),
    name: text('name', { maxBytes: MAX_CITY_BYTES }),
  },
);
export type FindCityMessage = Values<typeof FIND_CITY_MESSAGE>;

/** A place that a search has found. */
export const CITY = schema(
  { maxBytes: 448 },
  {
    /** With its region and country. */
    name: text('name', { maxBytes: MAX_CITY_BYTES }),
    latitude: number('latitude', { min: -POLE, max: POLE, decimals: COORDINATE_DECIMALS }),
    longitude: number('longitude', { min: -DATE_LINE, max: DATE_LINE, decimals: COORDINATE_DECIMALS }),
  },
);
export type City = Values<typeof CITY>;

/** Names the search that a `city` belongs to, or that `searched` ends. */
export const SEARCH_MESSAGE = schema(
  { maxBytes: 48 },
  {
    search: number('search', { min: 0, max: LARGEST_INTEGER }),
    fault: choice('fault', FETCH_FAULTS, { otherwise: 'unreachable' }),
  },
);
export type SearchMessage = Values<typeof SEARCH_MESSAGE>;
