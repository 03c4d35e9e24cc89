// The desktop's client of Open-Meteo. What to ask, and what the answers mean, is in shared/.

import type { City } from '../../../shared/protocol/weather-messages.ts';
import type { Text } from '../../../shared/runtime/text.ts';
import type { Language } from '../../../shared/spec/settings.ts';
import type { FetchFault } from '../../../shared/spec/weather.ts';
import type { WeatherSettings } from '../../../shared/spec/weather-settings.ts';
import { FAULT_PHRASES } from '../../../shared/ui/phrases/forecast-phrases.ts';
import { cityOf } from '../../../shared/weather/city.ts';
import {
  CURRENT_KEY,
  type CurrentReply,
  FETCH_TIMEOUT_MS,
  MAX_MATCHES,
  MAX_REPLY_BYTES,
  RESULTS_KEY,
} from '../../../shared/weather/open-meteo.ts';
import { faultOfStatus } from '../../../shared/weather/outlook.ts';
import { forecastRequest, searchRequest } from '../../../shared/weather/requests.ts';
import { httpGet } from '../../base/http/http-get.ts';
import type { Decoded } from '../../base/wire/codec.ts';
import { recordIn } from '../../base/wire/codec.ts';
import { decodeCurrentReply } from '../../generated/current-reply.ts';
import { decodePlaceReply } from '../../generated/place-reply.ts';

/** The most that Open-Meteo ever sends. */
const MOST_RESULTS_READ = 100;

export class WeatherError extends Error {
  constructor(
    readonly fault: FetchFault,
    detail: string,
  ) {
    super(FAULT_PHRASES[fault].en.replace(/\.$/, ` (${detail}).`));
  }
}

async function bodyOf(url: string, signal: AbortSignal): Promise<Buffer> {
  const reply = await httpGet(url, signal);
  const fault = faultOfStatus(reply.statusCode ?? 0);
  if (fault !== 'none') {
    reply.destroy();
    throw new WeatherError(fault, `HTTP ${reply.statusCode}`);
  }
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of reply) {
    bytes += chunk.length;
    if (bytes > MAX_REPLY_BYTES) throw new WeatherError('garbled', `more than ${MAX_REPLY_BYTES} bytes`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** One member of the reply. It throws nothing but a `WeatherError`. */
async function ask(url: Text<number>, key: string, signal?: AbortSignal): Promise<unknown> {
  const timeout = AbortSignal.timeout(FETCH_TIMEOUT_MS);
  const body = await bodyOf(String(url), signal ? AbortSignal.any([signal, timeout]) : timeout).catch((error) => {
    if (error instanceof WeatherError) throw error;
    throw new WeatherError('unreachable', timeout.aborted ? 'no answer in time' : (error.code ?? error.message));
  });
  try {
    return JSON.parse(new TextDecoder().decode(body))[key];
  } catch {
    throw new WeatherError('garbled', 'not JSON');
  }
}

/** What is nested in an item, such as a city's postcodes, is of no use and can pass the decoder's limit. */
function itemOf<T>(json: unknown, decode: (bytes: Uint8Array) => Decoded<T>): T | undefined {
  const flat = JSON.stringify(json ?? null, (key, value) => (key && typeof value === 'object' ? null : value));
  return recordIn(Buffer.from(flat), decode);
}

export async function fetchForecast(settings: WeatherSettings, signal: AbortSignal): Promise<CurrentReply> {
  const current = itemOf(await ask(forecastRequest(settings), CURRENT_KEY, signal), decodeCurrentReply);
  if (!current) throw new WeatherError('garbled', 'no current weather');
  return current;
}

/** The best match comes first. */
export async function findCities(settings: WeatherSettings, name: City['name'], language: Language): Promise<City[]> {
  const results = await ask(searchRequest(settings, name, language), RESULTS_KEY);
  return (Array.isArray(results) ? results.slice(0, MOST_RESULTS_READ) : [])
    .flatMap((result) => itemOf(result, decodePlaceReply) ?? [])
    .map(cityOf)
    .filter((city) => city.name.length > 0)
    .slice(0, MAX_MATCHES);
}
