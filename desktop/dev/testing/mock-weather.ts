// A stand-in for Open-Meteo on loopback.
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';
import type { FetchFault } from '../../../shared/spec/weather.ts';

type Answer = (response: ServerResponse) => void;

const place = (name: string, admin1: string, country: string, latitude: number, longitude: number) => ({
  id: 1,
  name,
  latitude,
  longitude,
  // More than the device could hold.
  postcodes: Array.from({ length: 400 }, (_, index) => String(10_000 + index)),
  feature_code: 'a "quoted" ]} \\',
  country,
  admin1,
});

const PLACES = [
  place('Vienna', 'Vienna', 'Austria', 48.20849, 16.37208),
  place('Paris', 'Île-de-France', 'France', 48.85341, 2.3488),
  place('Paris', 'Texas', 'United States', 33.66094, -95.55551),
  place('Paris', 'Ontario', 'Canada', 43.2, -80.38333),
  place('北京', '北京市', '中国', 39.9075, 116.39723),
  place('<b>Bold</b>', '', '', -0.00001, -0.5),
];

export function answerWith(body: unknown, status = 200): Answer {
  return (response) => response.writeHead(status).end(typeof body === 'string' ? body : JSON.stringify(body));
}

/** Each variable's name comes first among the units, as in a real reply. */
export function forecastOf(code: number | null, temperature: number | null, utcOffsetS = 3600): object {
  return {
    latitude: 48.2,
    utc_offset_seconds: utcOffsetS,
    current_units: { time: 'iso8601', temperature_2m: '°C', weather_code: 'wmo code' },
    current: { time: '2026-01-05T09:15', interval: 900, temperature_2m: temperature, weather_code: code },
  };
}

/** Each way in which a forecast can fail, with the fault that it is, and the first two waits in seconds. */
export const FAILURES: [string, Answer, FetchFault, number[]][] = [
  ['a null code', answerWith(forecastOf(null, 3)), 'garbled', [60, 120]],
  ['a null temperature', answerWith(forecastOf(3, null)), 'garbled', [60, 120]],
  ['a code that is not in the table', answerWith(forecastOf(42, 3)), 'garbled', [60, 120]],
  ['a reply that is cut short', answerWith(JSON.stringify(forecastOf(3, 3)).slice(0, -1)), 'garbled', [60, 120]],
  ["a hotel's login page", answerWith('<html>{"current":{}}</html>'), 'garbled', [60, 120]],
  ['400', answerWith({ error: true, reason: 'No.' }, 400), 'refused', [900, 1800]],
  ['a redirect', (response) => response.writeHead(302, { location: '/elsewhere' }).end(), 'refused', [900, 1800]],
  ['429', answerWith({ error: true, reason: 'Too many.' }, 429), 'busy', [900, 1800]],
  ['503', answerWith('', 503), 'unreachable', [30, 60]],
  ['a dropped connection', (response) => response.destroy(), 'unreachable', [30, 60]],
];

export class MockWeather {
  readonly requests: URL[] = [];
  forecast = answerWith(forecastOf(61, 22.3));
  /** Takes the place of a real search. */
  search?: Answer;
  /** The two settings that lead here. */
  urls!: Record<string, string>;

  static async start(): Promise<MockWeather> {
    const mock = new MockWeather();
    const server = createServer((request, response) => mock.answer(new URL(request.url ?? '', origin), response));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close().closeAllConnections());
    const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    mock.urls = { 'weather.forecastUrl': `${origin}/v1/forecast`, 'weather.geocodingUrl': `${origin}/v1/search` };
    return mock;
  }

  /** Stored settings, with Vienna already chosen. */
  get inVienna(): Record<string, unknown> {
    const { latitude, longitude } = PLACES[0];
    return {
      ...this.urls,
      'weather.city': 'Vienna, Austria',
      'weather.latitude': latitude,
      'weather.longitude': longitude,
    };
  }

  /** The parameters of each forecast that was asked for. */
  get forecasts(): Record<string, string>[] {
    const asked = this.requests.filter(({ pathname }) => pathname === '/v1/forecast');
    return asked.map(({ searchParams }) => Object.fromEntries(searchParams));
  }

  private answer(url: URL, response: ServerResponse): void {
    this.requests.push(url);
    const [name, within = ''] = (url.searchParams.get('name') ?? '').toLowerCase().split(/, */);
    const results = PLACES.filter(
      (each) => each.name.toLowerCase() === name && `${each.admin1} ${each.country}`.toLowerCase().includes(within),
    );
    const found = answerWith(
      JSON.stringify({ ...(results.length > 0 && { results }), generationtime_ms: 0.4 }, null, 1),
    );
    (url.pathname === '/v1/forecast' ? this.forecast : (this.search ?? found))(response);
  }
}
