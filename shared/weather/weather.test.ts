import { expect, test } from 'vitest';
import { defaults } from '../runtime/schema.ts';
import { Text } from '../runtime/text.ts';
import { LARGEST_INTEGER } from '../spec/limits.ts';
import { WEATHER_SETTINGS } from '../spec/weather-settings.ts';
import { cityOf } from './city.ts';
import { degreesIn } from './degrees.ts';
import {
  ageOutlook,
  hearWeather,
  newOutlook,
  noteFetchFault,
  noteForecast,
  weatherMessageOf,
  weatherOfCode,
} from './outlook.ts';
import { forecastRequest, isServiceUrl, searchRequest } from './requests.ts';

const text = (words) => new Text(128, words);
const settings = { ...defaults(WEATHER_SETTINGS), city: text('Quito'), latitude: -22_985, longitude: -7_852_495 };

test('every WMO code has its weather, and no other number has any', () => {
  const codes = {};
  for (const code of Array(100).keys()) codes[weatherOfCode(code)] = [...(codes[weatherOfCode(code)] ?? []), code];
  expect({ ...codes, unknown: codes.unknown.length }).toEqual({
    clear: [0],
    'partly cloudy': [1, 2],
    overcast: [3],
    fog: [45, 48],
    drizzle: [51, 53, 55, 56, 57],
    rain: [61, 63, 65, 66, 67, 80, 81, 82],
    snow: [71, 73, 75, 77, 85, 86],
    thunder: [95, 96, 99],
    unknown: 72,
  });
});

test('the wait doubles up to half an hour, and a success starts it afresh', () => {
  const outlook = newOutlook();
  const waitS = () => {
    noteFetchFault(outlook, 'unreachable');
    return outlook.dueInMs / 1000;
  };
  expect(Array.from({ length: 40 }, waitS)).toEqual([30, 60, 120, 240, 480, 960, ...Array(34).fill(1800)]);
  noteForecast(outlook, { code: 0, temperature: 1 });
  expect([outlook.dueInMs, waitS()]).toEqual([900_000, 30]);
});

test('weather lasts two hours, however long the ticks', () => {
  const outlook = newOutlook();
  noteForecast(outlook, { code: 0, temperature: 1 });
  ageOutlook(outlook, 7_199_999);
  expect(outlook.weather).toBe('clear');
  ageOutlook(outlook, LARGEST_INTEGER);
  expect(outlook).toMatchObject({ weather: 'unknown', ageMs: 7_200_000, dueInMs: 0 });
});

test("the other platform's weather is taken with its age, unless it is older or of another place", () => {
  const [ours, theirs] = [newOutlook(), newOutlook()];
  noteForecast(theirs, { code: 71, temperature: -15 });
  ageOutlook(theirs, 600_000);
  const message = weatherMessageOf(theirs, settings);
  hearWeather(ours, settings, { ...message, latitude: 0 });
  expect(ours.weather).toBe('unknown');
  hearWeather(ours, settings, message);
  hearWeather(ours, settings, { ...message, weather: 'fog', ageMs: 600_001 });
  expect(ours).toEqual(theirs);
});

test.each([
  [223, 22, 72],
  [-4, 0, 31],
  [-5, -1, 31],
  [-178, -18, 0],
  [-400, -40, -40],
])('%i tenths are %i °C and %i °F', (tenths, ...degrees) => {
  expect([degreesIn('C', tenths), degreesIn('F', tenths)]).toEqual(degrees);
});

test('a forecast is asked for in degrees, after any query that the endpoint has', () => {
  expect(String(forecastRequest({ ...settings, forecastUrl: text('http://localhost/f?apikey=1') }))).toBe(
    'http://localhost/f?apikey=1&latitude=-0.22985&longitude=-78.52495&current=temperature_2m,weather_code&timezone=auto',
  );
});

test.each([
  ['São Paulo & #co', 'São Paulo & #co', 'en'],
  ['Paris, Texas, United States', 'Paris, Texas', 'en'],
  ['北京', '北京', 'zh'],
  ['さいたま市', 'さいたま市', 'ja'],
  ['é'.repeat(32), 'é'.repeat(32), 'en'],
])('%s is searched for as %s, in %s', (typed, name, language) => {
  const geocodingUrl = text('http://localhost/'.padEnd(128, 'x'));
  const url = new URL(searchRequest({ ...settings, geocodingUrl }, text(typed), 'en'));
  expect(Object.fromEntries(url.searchParams)).toEqual({ name, count: '10', language });
});

test('a service is reached by HTTP or HTTPS', () => {
  const bad = ['', 'localhost/v1', 'http://', 'ftp://localhost', 'http://a b', 'http://a/"', 'http://a/#b', 'http://é'];
  expect(bad.filter((url) => isServiceUrl(text(url)))).toEqual([]);
  expect(isServiceUrl(settings.forecastUrl)).toBe(true);
});

test("a city's name has what fits of its region and country, once", () => {
  const nameOf = (...parts) => {
    const [name, region, country] = parts.map(text);
    return String(cityOf({ name, region, country, latitude: 0, longitude: 0 }).name);
  };
  expect(nameOf('Singapore', '', 'Singapore')).toBe('Singapore');
  expect(nameOf('York', 'Yorkshire', 'England')).toBe('York, Yorkshire, England');
  expect(nameOf('York', 'x'.repeat(59), 'England')).toBe('York, England');
});
