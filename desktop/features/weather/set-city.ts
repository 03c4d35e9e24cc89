import type { City } from '../../../shared/protocol/weather-messages.ts';
import { Text } from '../../../shared/runtime/text.ts';
import { MAX_CITY_BYTES, WEATHER_SETTINGS } from '../../../shared/spec/weather-settings.ts';
import { FORECAST_PHRASES } from '../../../shared/ui/phrases/forecast-phrases.ts';
import type { Home } from '../../base/store/home.ts';
import { refusalOf } from '../../base/wire/field.ts';
import { readSettings } from '../settings/settings-file.ts';
import { findCities, WeatherError } from './open-meteo.ts';
import { WEATHER_GROUP, writeCity } from './weather-file.ts';

/** The cities of a name as a person types it. A Chinese keyboard gives a wide comma. */
export async function searchCities(home: Home, typed: string): Promise<City[]> {
  const name = new Text(MAX_CITY_BYTES);
  const text = typed.normalize('NFKC').trim();
  if (!name.append(text)) throw refusalOf(WEATHER_SETTINGS.fields.city, text);
  return findCities(WEATHER_GROUP.read(home), name, readSettings(home).language);
}

/** Takes the first match, and returns what its owner should be told. No name turns the weather off. */
export async function setCity(home: Home, typed: string): Promise<string[]> {
  if (typed.trim() === '') {
    writeCity(home);
    return [];
  }
  const [first, ...others] = await searchCities(home, typed).catch((error) => {
    if (!(error instanceof WeatherError)) throw error;
    const remedy = error.fault === 'busy' ? 'Try again later' : 'Check the network and weather.geocodingUrl';
    throw new Error(`${error.message} ${remedy}; the city is unchanged.`);
  });
  if (!first)
    throw new Error(`No city is called ${JSON.stringify(typed)}. Check the spelling, or try a larger one nearby.`);
  writeCity(home, first);
  const choice = ['Also found; to take one of these, set its whole name:', ...others.map(({ name }) => `  ${name}`)];
  return [`weather.city = ${first.name}`, ...(others.length > 0 ? choice : []), FORECAST_PHRASES.credit.en];
}
