// The addresses that both platforms ask.
import { bytesOf, codeOf, Text } from '../runtime/text.ts';
import type { Language } from '../spec/settings.ts';
import { COORDINATE_DECIMALS, type WeatherSettings } from '../spec/weather-settings.ts';
import { numberText } from '../text/number-text.ts';
import { MAX_MATCHES } from './open-meteo.ts';

/** An endpoint, a name with every byte escaped, and the other parameters. */
const MAX_REQUEST_BYTES = 368;

/** How each byte is written in a query. @baked */
export const QUERY_BYTES: readonly string[] = Array.from({ length: 256 }, (_, byte) =>
  byte < 128 ? encodeURIComponent(String.fromCharCode(byte)) : `%${byte.toString(16).toUpperCase()}`,
);

/** The first bytes, in UTF-8, of kana and of the common ideographs. */
const KANA_LEAD = 0xe3;
const FIRST_IDEOGRAPH_LEAD = 0xe4;
const LAST_IDEOGRAPH_LEAD = 0xe9;

/** HTTP or HTTPS, in ASCII that needs no escapes, and with nothing after its query. */
export function isServiceUrl(url: Text<number>): boolean {
  for (const character of url) {
    if (character <= ' ' || character > '~' || '"#\\'.includes(character)) return false;
  }
  return ['http://', 'https://'].some((scheme) => url.startsWith(scheme) && !url.equals(scheme));
}

/** The endpoint may have a query of its own, such as a customer's key. */
function beginQuery(endpoint: Text<number>): Text<typeof MAX_REQUEST_BYTES> {
  return new Text(MAX_REQUEST_BYTES, `${endpoint}${endpoint.includes('?') ? '&' : '?'}`);
}

export function forecastRequest(settings: WeatherSettings): Text<typeof MAX_REQUEST_BYTES> {
  const url = beginQuery(settings.forecastUrl);
  const latitude = numberText(settings.latitude, COORDINATE_DECIMALS);
  const longitude = numberText(settings.longitude, COORDINATE_DECIMALS);
  url.append(`latitude=${latitude}&longitude=${longitude}&current=temperature_2m,weather_code&timezone=auto`);
  return url;
}

/** The geocoder finds a name in Chinese or Japanese only if it is asked in that language. */
function searchLanguage(name: Text<number>, language: Language): string {
  const bytes = bytesOf(name);
  if (bytes.includes(KANA_LEAD)) return 'ja';
  return bytes.some((byte) => byte >= FIRST_IDEOGRAPH_LEAD && byte <= LAST_IDEOGRAPH_LEAD) ? 'zh' : language;
}

/** The geocoder takes one region or country after a comma, so of a city's full name the rest is left out. */
export function searchRequest(
  settings: WeatherSettings,
  name: Text<number>,
  language: Language,
): Text<typeof MAX_REQUEST_BYTES> {
  const url = beginQuery(settings.geocodingUrl);
  url.append('name=');
  let commas = 0;
  for (const byte of bytesOf(name)) {
    if (byte === codeOf(',')) commas++;
    if (commas < 2) url.append(QUERY_BYTES[byte]);
  }
  url.append(`&count=${MAX_MATCHES}&language=${searchLanguage(name, language)}`);
  return url;
}
