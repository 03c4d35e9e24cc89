import { beforeEach, expect, test, vi } from 'vitest';
import { findSetting } from '../app/settings/all-settings.ts';
import { PATIENCE, scratchHome, startPet, twinpet } from '../dev/testing/commands.ts';
import { answerWith, MockWeather } from '../dev/testing/mock-weather.ts';
import { WEATHER_GROUP } from '../features/weather/weather-file.ts';

let mock;
let home;
beforeEach(async () => {
  mock = await MockWeather.start();
  home = scratchHome();
  WEATHER_GROUP.write(home, mock.urls);
});

const set = (key, text) => findSetting(key).write(home, text);

test('a city is set whether or not the pet runs, and a running pet takes it at once', async () => {
  expect((await twinpet(home.folder, 'config', 'set', 'weather.city', 'paris')).stdout).toBe(`\
weather.city = Paris, Île-de-France, France
Also found; to take one of these, set its whole name:
  Paris, Texas, United States
  Paris, Ontario, Canada
Weather data by Open-Meteo.com
`);
  const { pet } = await startPet(home.folder);
  await vi.waitFor(() => expect(pet.latest).toMatchObject({ weather: 'rain', temperature: 22.3 }), PATIENCE);
  await set('weather.unit', 'F');
  expect((await twinpet(home.folder, 'status')).stdout).toContain(
    'Weather   rain, 72.1 °F in Paris, Île-de-France, France, from Open-Meteo.com\n',
  );

  mock.forecast = answerWith('', 429);
  await set('weather.city', 'Paris, Texas, United States');
  await vi.waitFor(() => expect(pet.stderr).toContain('busy (HTTP 429). The pet will try again.'), PATIENCE);
  expect(mock.forecasts.map(({ longitude }) => longitude)).toEqual(['2.34880', '-95.55551']);
  await vi.waitFor(() => expect(pet.latest).toMatchObject({ weather: null, temperature: null }), PATIENCE);
});

test.each([
  ['Atlantis', undefined, 'No city is called "Atlantis". Check the spelling'],
  ['Paris', answerWith({ results: [null, { name: 'Paris', latitude: null }] }), 'No city is called "Paris"'],
  ['Paris', answerWith({ error: true }, 400), 'refused (HTTP 400). Check the network and weather.geocodingUrl'],
  ['Paris', answerWith('', 429), 'busy (HTTP 429). Try again later; the city is unchanged.'],
  ['Paris', answerWith('<html>'), 'nothing usable (not JSON)'],
  ['Paris', (response) => response.destroy(), 'Cannot reach the weather service (ECONNRESET).'],
  ['x'.repeat(65), undefined, 'weather.city takes at most 64 bytes of UTF-8.'],
])('a search that fails names its cause, and leaves the city (%#)', async (name, answer, message) => {
  await set('weather.city', 'Vienna');
  mock.search = answer;
  await expect(set('weather.city', name)).rejects.toThrow(message);
  expect(['city', 'latitude'].map((key) => findSetting(`weather.${key}`).read(home))).toEqual([
    'Vienna, Austria',
    '48.20849',
  ]);
});

test('a Chinese name is asked for in Chinese, and no name forgets the place', async () => {
  expect((await set('weather.city', ' 北京，中国 '))[0]).toBe('weather.city = 北京, 北京市, 中国');
  expect(mock.requests[0].searchParams.get('language')).toBe('zh');
  await set('weather.city', '');
  expect([WEATHER_GROUP.read(home).latitude, mock.requests.length]).toEqual([0, 1]);
});

test.each(['localhost:8080/v1/forecast', 'http://:80/', ''])('"%s" is refused as an address', async (url) => {
  await expect(set('weather.forecastUrl', url)).rejects.toThrow('"weather.forecastUrl" must be a whole address');
  expect(findSetting('weather.forecastUrl').read(home)).toBe(mock.urls['weather.forecastUrl']);
});
