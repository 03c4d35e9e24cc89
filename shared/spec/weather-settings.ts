import { choice, number, schema, text, type Values } from '../runtime/schema.ts';

export const TEMPERATURE_UNITS = ['C', 'F'] as const;
export type TemperatureUnit = (typeof TEMPERATURE_UNITS)[number];

export const MAX_CITY_BYTES = 64;
export const MAX_SERVICE_URL_BYTES = 128;

/** Coordinates count in hundred-thousandths of a degree, as the geocoder gives them. */
export const COORDINATE_DECIMALS = 5;
export const POLE = 9_000_000;
export const DATE_LINE = 18_000_000;

/** The first so many keys change together. */
export const KEYS_OF_CITY = 3;

/** Where the weather is taken from. Each body keeps its own copy. */
export const WEATHER_SETTINGS = schema(
  { maxBytes: 832 },
  {
    /** The city, with its region and country. While it is empty, nothing is fetched. */
    city: text('weather.city', { maxBytes: MAX_CITY_BYTES, default: '' }),
    /** Degrees north. Setting a city sets it. */
    latitude: number('weather.latitude', { min: -POLE, max: POLE, decimals: COORDINATE_DECIMALS, default: 0 }),
    /** Degrees east, likewise. */
    longitude: number('weather.longitude', {
      min: -DATE_LINE,
      max: DATE_LINE,
      decimals: COORDINATE_DECIMALS,
      default: 0,
    }),
    /** Celsius or Fahrenheit, on screen. Packets and JSON always hold Celsius. */
    unit: choice('weather.unit', TEMPERATURE_UNITS, { default: 'C' }),
    /** The whole address of the forecast endpoint. */
    forecastUrl: text('weather.forecastUrl', {
      maxBytes: MAX_SERVICE_URL_BYTES,
      plain: true,
      default: 'https://api.open-meteo.com/v1/forecast',
    }),
    /** The whole address of the endpoint that finds cities. */
    geocodingUrl: text('weather.geocodingUrl', {
      maxBytes: MAX_SERVICE_URL_BYTES,
      plain: true,
      default: 'https://geocoding-api.open-meteo.com/v1/search',
    }),
  },
);
export type WeatherSettings = Values<typeof WEATHER_SETTINGS>;
