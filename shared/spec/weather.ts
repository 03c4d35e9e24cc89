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

/** Weather that nobody has confirmed for this long becomes unknown. */
export const WEATHER_KEEPS_MS = 2 * 60 * 60 * 1000;
