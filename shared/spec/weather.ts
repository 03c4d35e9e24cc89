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
