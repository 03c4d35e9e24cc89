export const WEATHERS = [
  'unknown',
  'clear',
  'partly cloudy',
  'overcast',
  'fog',
  'drizzle',
  'rain',
  'snow',
  'thunder',
] as const;
export type Weather = (typeof WEATHERS)[number];

/** As the wire writes them. */
export const WEATHER_CODES: Record<Weather, number> = {
  unknown: -1,
  clear: 0,
  'partly cloudy': 1,
  overcast: 2,
  fog: 3,
  drizzle: 4,
  rain: 5,
  snow: 6,
  thunder: 7,
};

/** Weather that nobody has confirmed for this long becomes unknown. */
export const WEATHER_KEEPS_MS = 2 * 60 * 60 * 1000;

export const WEATHER_EVERY_MS = 15 * 60 * 1000;

/** Why the weather service has given nothing. `busy` is 429, `refused` any other 4xx, and `garbled` a reply of no use. */
export const FETCH_FAULTS = ['none', 'offline', 'unreachable', 'busy', 'refused', 'garbled'] as const;
export type FetchFault = (typeof FETCH_FAULTS)[number];

/** The wait after a first failure. It doubles with each further one, up to `LONGEST_RETRY_MS`. */
export const FIRST_RETRY_MS: Record<FetchFault, number> = {
  none: WEATHER_EVERY_MS,
  offline: 30_000,
  unreachable: 30_000,
  busy: WEATHER_EVERY_MS,
  refused: WEATHER_EVERY_MS,
  garbled: 60_000,
};
export const LONGEST_RETRY_MS = 2 * WEATHER_EVERY_MS;

/** The weather that the sky shows and the pet dresses for: a preview while there is one, and else the real one. */
export function shownWeather(preview: Weather | undefined, outside: Weather): Weather {
  return preview === undefined || preview === 'unknown' ? outside : preview;
}

export const ACCESSORIES = ['none', 'sunglasses', 'hat', 'scarf', 'umbrella'] as const;
export type Accessory = (typeof ACCESSORIES)[number];

export const ACCESSORY_FOR: Record<Weather, Accessory> = {
  unknown: 'none',
  clear: 'sunglasses',
  'partly cloudy': 'sunglasses',
  overcast: 'scarf',
  fog: 'scarf',
  drizzle: 'umbrella',
  rain: 'umbrella',
  snow: 'hat',
  thunder: 'umbrella',
};
