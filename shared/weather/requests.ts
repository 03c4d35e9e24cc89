// The addresses that both platforms ask.
import { Text } from '../runtime/text.ts';
import type { Language } from '../spec/settings.ts';
import {
  COORDINATE_DECIMALS,
  type MAX_CITY_BYTES,
  MAX_SERVICE_URL_BYTES,
  type WeatherSettings,
} from '../spec/weather-settings.ts';
import { numberText } from '../text/number-text.ts';
import { MAX_MATCHES } from './open-meteo.ts';

/** An endpoint, a name with every byte escaped, and the other parameters. */
export const MAX_REQUEST_BYTES = 368;

/** How each byte is written in a query. @baked */
export const QUERY_BYTES: readonly string[] = Array.from({ length: 256 }, (_, byte) =>
  byte < 128 ? encodeURIComponent(String.fromCharCode(byte)) : `%${byte.toString(16).toUpperCase()}`,
);

const URL_SPACE = 0x20;
const URL_QUOTE = 0x22;
const URL_HASH = 0x23;
const URL_COMMA = 0x2c;
const URL_QUESTION_MARK = 0x3f;
const URL_BACKSLASH = 0x5c;
const URL_TILDE = 0x7e;

/** The first bytes, in UTF-8, of kana and of the common ideographs. */
const KANA_LEAD = 0xe3;
const FIRST_IDEOGRAPH_LEAD = 0xe4;
const LAST_IDEOGRAPH_LEAD = 0xe9;

function sharedUrlBytes(first: Text<typeof MAX_SERVICE_URL_BYTES>, second: Text<typeof MAX_SERVICE_URL_BYTES>): number {
  let same = 0;
  while (same < Math.min(first.length, second.length) && first.byteAt(same) === second.byteAt(same)) same++;
  return same;
}

export function isSameUrl(
  first: Text<typeof MAX_SERVICE_URL_BYTES>,
  second: Text<typeof MAX_SERVICE_URL_BYTES>,
): boolean {
  return first.length === second.length && sharedUrlBytes(first, second) === first.length;
}

function hasScheme(url: Text<typeof MAX_SERVICE_URL_BYTES>, scheme: string): boolean {
  const start: Text<typeof MAX_SERVICE_URL_BYTES> = new Text(MAX_SERVICE_URL_BYTES, scheme);
  return url.length > start.length && sharedUrlBytes(url, start) === start.length;
}

/** HTTP or HTTPS, in ASCII that needs no escapes, and with nothing after its query. */
export function isServiceUrl(url: Text<typeof MAX_SERVICE_URL_BYTES>): boolean {
  for (let at = 0; at < url.length; at++) {
    const byte = url.byteAt(at);
    if (byte <= URL_SPACE || byte > URL_TILDE) return false;
    if (byte === URL_QUOTE || byte === URL_HASH || byte === URL_BACKSLASH) return false;
  }
  return hasScheme(url, 'http://') || hasScheme(url, 'https://');
}

/** The endpoint may have a query of its own, such as a customer's key. */
function beginQuery(url: Text<typeof MAX_REQUEST_BYTES>, endpoint: Text<typeof MAX_SERVICE_URL_BYTES>): void {
  let hasQuery = false;
  for (let at = 0; at < endpoint.length; at++) hasQuery = hasQuery || endpoint.byteAt(at) === URL_QUESTION_MARK;
  url.append(endpoint);
  url.append(hasQuery ? '&' : '?');
}

export function forecastRequest(settings: WeatherSettings): Text<typeof MAX_REQUEST_BYTES> {
  const url: Text<typeof MAX_REQUEST_BYTES> = new Text(MAX_REQUEST_BYTES, '');
  beginQuery(url, settings.forecastUrl);
  url.append('latitude=');
  url.append(numberText(settings.latitude, COORDINATE_DECIMALS));
  url.append('&longitude=');
  url.append(numberText(settings.longitude, COORDINATE_DECIMALS));
  url.append('&current=temperature_2m,weather_code&timezone=auto');
  return url;
}

/** The geocoder finds a name in Chinese or Japanese only if it is asked in that language. */
function searchLanguage(name: Text<typeof MAX_CITY_BYTES>, language: Language): string {
  let hasIdeograph = false;
  for (let at = 0; at < name.length; at++) {
    const byte = name.byteAt(at);
    if (byte === KANA_LEAD) return 'ja';
    hasIdeograph = hasIdeograph || (byte >= FIRST_IDEOGRAPH_LEAD && byte <= LAST_IDEOGRAPH_LEAD);
  }
  if (hasIdeograph) return 'zh';
  return language;
}

/** The geocoder takes one region or country after a comma, so of a city's full name the rest is left out. */
export function searchRequest(
  settings: WeatherSettings,
  name: Text<typeof MAX_CITY_BYTES>,
  language: Language,
): Text<typeof MAX_REQUEST_BYTES> {
  const url: Text<typeof MAX_REQUEST_BYTES> = new Text(MAX_REQUEST_BYTES, '');
  beginQuery(url, settings.geocodingUrl);
  url.append('name=');
  let commas = 0;
  for (let at = 0; at < name.length; at++) {
    if (name.byteAt(at) === URL_COMMA) commas++;
    if (commas < 2) url.append(QUERY_BYTES[name.byteAt(at)]);
  }
  url.append('&count=');
  url.append(numberText(MAX_MATCHES, 0));
  url.append('&language=');
  url.append(searchLanguage(name, language));
  return url;
}
