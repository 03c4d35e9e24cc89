import { once } from 'node:events';
import { beforeEach, expect, test } from 'vitest';
import { Desk } from '../../dev/testing/desk.ts';
import { answerWith, FAILURES, forecastOf, MockWeather } from '../../dev/testing/mock-weather.ts';
import { decodeWeatherSettings } from '../../generated/weather-settings.ts';
import { weatherLines } from '../../pet/panels/weather-text.ts';
import { Forecaster } from './forecaster.ts';

const MINUTE = 60_000;
let mock;
let desk;
let forecaster;

const configure = (keys) => forecaster.configure(decodeWeatherSettings(Buffer.from(JSON.stringify(keys))).record);

/** Says whether that made it fetch. */
async function pass(ms) {
  forecaster.advance(ms);
  return forecaster.isFetching && !!(await once(forecaster, 'fetched'));
}

beforeEach(async () => {
  mock = await MockWeather.start();
  desk = new Desk();
  forecaster = new Forecaster(desk.pet);
  configure(mock.inVienna);
});

test('nothing is fetched until a city is set', async () => {
  configure(mock.urls);
  expect(await pass(20 * MINUTE)).toBe(false);
});

test('the pet dresses for the weather, which comes every 15 minutes', async () => {
  expect([await pass(0), await pass(15 * MINUTE - 1), await pass(1)]).toEqual([true, false, true]);
  expect([desk.pet.status(), desk.pet.source.look()]).toMatchObject([
    { weather: 'rain', temperature: 22.3 },
    { accessory: 'umbrella' },
  ]);
});

test('°F is for the screen alone, and needs no new forecast', async () => {
  await pass(0);
  configure({ ...mock.inVienna, 'weather.unit': 'F' });
  expect([await pass(0), weatherLines(desk.pet)]).toEqual([false, ['rain 72°F · Open-Meteo.com']]);
  expect(desk.pet.status().temperature).toBe(22.3);
});

test.each(FAILURES)(
  '%s leaves the last weather for two hours, and is tried again later and later',
  async (_, answer, fault, waitsS) => {
    await pass(0);
    mock.forecast = answer;
    await pass(15 * MINUTE);
    for (const waitS of waitsS) expect([await pass(waitS * 1000 - 1), await pass(1)]).toEqual([false, true]);
    expect([forecaster.outlook.fault, desk.pet.status().weather]).toEqual([fault, 'rain']);
    await pass(120 * MINUTE - forecaster.outlook.ageMs);
    expect(desk.pet.status()).toMatchObject({ weather: null, temperature: null });
  },
);

test.each([
  [200, 'garbled'],
  [400, 'refused'],
])('a reply of %i without end is not waited for', async (status, fault) => {
  mock.forecast = (response) => response.writeHead(status).write(' '.repeat(300_000));
  await pass(0);
  expect(forecaster.outlook.fault).toBe(fault);
});

test("another city drops the former's weather, even that which is on its way", async () => {
  await pass(0);
  forecaster.advance(15 * MINUTE);
  configure({ ...mock.inVienna, 'weather.latitude': 1 });
  expect(desk.pet.status().weather).toBe(null);
  mock.forecast = (response) => answerWith(forecastOf(response.req.url.includes('=1.00000') ? 0 : 95, 30))(response);
  await pass(0);
  expect(forecaster.outlook).toMatchObject({ weather: 'clear', failures: 0 });
});

test("an unpaired device's weather shows while it leads and knows any", async () => {
  await pass(0);
  const shown = [{ w: 6, t: -3 }, { w: -1 }, { w: 6 }].map((keys) => desk.hear(keys) && desk.pet.status().weather);
  expect([...shown, desk.wait(3000).pet.status().weather]).toEqual(['snow', 'rain', 'snow', 'rain']);
});
