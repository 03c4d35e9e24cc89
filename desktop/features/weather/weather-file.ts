import type { City } from '../../../shared/protocol/weather-messages.ts';
import { COORDINATE_DECIMALS, type WeatherSettings } from '../../../shared/spec/weather-settings.ts';
import { isServiceUrl } from '../../../shared/weather/requests.ts';
import type { Home } from '../../base/store/home.ts';
import { SettingsGroup } from '../../base/store/settings-group.ts';
import type { Decoded } from '../../base/wire/codec.ts';
import { decodeWeatherSettings, WEATHER_SETTINGS_FIELDS } from '../../generated/weather-settings.ts';

/** As the schema's decoder, but it also holds the two addresses to their rule. */
export function decodeUsableWeather(bytes: Uint8Array): Decoded<WeatherSettings> {
  const decoded = decodeWeatherSettings(bytes);
  if (decoded.result !== 'ok') return decoded;
  const name = (['forecastUrl', 'geocodingUrl'] as const).find((url) => !isUsableUrl(decoded.record[url]));
  const cause = `"weather.${name}" must be a whole address in ASCII, beginning with http:// or https://`;
  return name ? { result: 'malformed', cause } : decoded;
}

function isUsableUrl(url: WeatherSettings['forecastUrl']): boolean {
  return isServiceUrl(url) && URL.canParse(String(url));
}

export const WEATHER_GROUP = new SettingsGroup('weather.json', WEATHER_SETTINGS_FIELDS, decodeUsableWeather);

/** With no city, the weather is turned off and the place forgotten. */
export function writeCity(home: Home, city?: Omit<City, 'name'> & { name: City['name'] | string }): void {
  const degrees = (steps = 0): number => steps / 10 ** COORDINATE_DECIMALS;
  WEATHER_GROUP.write(home, {
    'weather.city': String(city?.name ?? ''),
    'weather.latitude': degrees(city?.latitude),
    'weather.longitude': degrees(city?.longitude),
  });
}
