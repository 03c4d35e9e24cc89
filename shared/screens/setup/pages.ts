// The pages of SETUP, and the ways between them.
import type { ForecastPhrase } from '../../ui/phrases/forecast-phrases.ts';
import type { SetupPhrase } from '../../ui/phrases/setup-phrases.ts';
import type { WeatherView } from '../view.ts';

export const SETUP_PAGES = [
  'closed',
  'menu',
  'networks',
  'name',
  'password',
  'trial',
  'saved',
  'forget',
  'target',
  'weather',
  'city',
  'matches',
  'unpair',
  'reset',
] as const;
export type SetupPage = (typeof SETUP_PAGES)[number];

/** Where Esc leads. */
export const PAGE_BEFORE: Record<SetupPage, SetupPage> = {
  closed: 'closed',
  menu: 'closed',
  networks: 'menu',
  name: 'networks',
  password: 'networks',
  trial: 'menu',
  saved: 'menu',
  forget: 'saved',
  target: 'menu',
  weather: 'menu',
  city: 'weather',
  matches: 'city',
  unpair: 'menu',
  reset: 'menu',
};

/** A row of the menu. One that leads to no page is changed where it stands. */
export interface SetupItem {
  label: SetupPhrase;
  page?: SetupPage;
}

export const SETUP_ITEMS: readonly SetupItem[] = [
  { label: 'wifi', page: 'networks' },
  { label: 'saved', page: 'saved' },
  { label: 'target', page: 'target' },
  { label: 'brightness' },
  { label: 'volume' },
  { label: 'language' },
  { label: 'weather', page: 'weather' },
  { label: 'unpair', page: 'unpair' },
  { label: 'reset', page: 'reset' },
];

export const WEATHER_ITEMS: readonly ForecastPhrase[] = ['city', 'unit', 'turnOff'];

/** The last is there only while a city is set. */
export function weatherItemCount({ city }: WeatherView): number {
  return WEATHER_ITEMS.length - (city === '' ? 1 : 0);
}
