// The real firmware on Wi-Fi with no desktop, against a weather service on loopback.
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { WEATHER_CODES } from '../../../shared/spec/weather.ts';
import { FAULT_PHRASES, FORECAST_PHRASES } from '../../../shared/ui/phrases/forecast-phrases.ts';
import { WMO_TABLE } from '../../../shared/weather/open-meteo.ts';
import { BenchTop } from '../../dev/testing/bench-top.ts';
import { PATIENCE } from '../../dev/testing/commands.ts';
import { misfitsAmong, showsText } from '../../dev/testing/lettering.ts';
import { answerWith, FAILURES, forecastOf, MockWeather } from '../../dev/testing/mock-weather.ts';
import { isOnLoopback } from './virtual-web.ts';

const MINUTE = 60_000;
let bench;
let mock;
beforeEach(async () => {
  bench = new BenchTop();
  mock = await MockWeather.start();
});

const bootWith = (settings) => bench.store('weather', settings).boot().run(20);
const shows = (text) => showsText(bench.run(250).screen, text);
const searchFor = (name) =>
  bootWith(mock.urls).press('s', 'up', 'up', 'up', 'enter', 'enter').write(name).press('enter').fetch();

describe('the forecast', () => {
  test('is not fetched until a city is set, nor is the time', async () => {
    await bootWith(mock.urls).fetch(20 * MINUTE);
    expect([mock.requests, bench.beacon.w, bench.ask('time')]).toEqual([[], -1, 'time: --:--\n']);
  });

  test("shows with its source, sets the city's time, and comes again after 15 minutes", async () => {
    bench.utcAtStartMs = Date.UTC(2026, 0, 5, 2, 10);
    mock.forecast = answerWith(forecastOf(71, -1.5, -5.5 * 3600));
    await bootWith(mock.inVienna).fetch();
    expect(mock.forecasts).toMatchObject([{ latitude: '48.20849', longitude: '16.37208' }]);
    expect(bench.packets.at(-1).text).toContain('"w":6,"t":-1.5,');
    expect([shows('20:40  -2°C'), shows('Open-Meteo.com')]).toEqual([true, true]);
    await bench.fetch(15 * MINUTE - 2000);
    expect(mock.forecasts).toHaveLength(1);
    await bench.fetch(2000);
    expect(mock.forecasts).toHaveLength(2);
  });

  test('has a weather for every WMO code', async () => {
    await bootWith(mock.inVienna).fetch();
    for (const { weather, codes } of WMO_TABLE) {
      for (const code of codes) {
        mock.forecast = answerWith(forecastOf(code, code));
        expect((await bench.fetch(15 * MINUTE)).beacon).toMatchObject({ w: WEATHER_CODES[weather], t: code });
      }
    }
  });

  test.each(FAILURES)(
    '%s leaves the last weather, and is tried again later and later',
    async (_, answer, fault, waitsS) => {
      await bootWith(mock.inVienna).fetch();
      mock.forecast = answer;
      await bench.fetch(15 * MINUTE);
      expect(bench.ask('status')).toContain(
        `rain, 22°C in "Vienna, Austria", from Open-Meteo.com. ${FAULT_PHRASES[fault].en}`,
      );
      for (const waitS of waitsS) {
        const asked = mock.requests.length;
        await bench.fetch(waitS * 1000 - 1000);
        expect(mock.requests).toHaveLength(asked);
        await bench.fetch(1000);
        expect(mock.requests).toHaveLength(asked + 1);
      }
      expect(bench.beacon).toMatchObject({ w: 5, t: 22.3 });
    },
  );

  test('with no network it is unknown after two hours, and `t` is in a beacon just when `w` is known', async () => {
    await bootWith(mock.inVienna).fetch();
    bench.hasWifi = false;
    await bench.run(20).fetch(119 * MINUTE);
    expect(bench.ask('status')).toContain(
      'weather: rain, 22°C in "Vienna, Austria", from Open-Meteo.com. It needs Wi-Fi',
    );
    await bench.fetch(MINUTE);
    expect([bench.ask('status').includes('weather: unknown in'), mock.requests.length]).toEqual([true, 1]);
    bench.hasWifi = true;
    while (!bench.device.web.isFetching) bench.run(500);
    await bench.fetch();
    const beacons = bench.packets.map(({ text }) => JSON.parse(text)).map(({ w, t }) => `${w} ${t}`);
    expect(beacons.filter((each, index) => each !== beacons[index - 1])).toEqual([
      '-1 undefined',
      '5 22.3',
      '-1 undefined',
      '5 22.3',
    ]);
  });

  test('a service that never answers holds up no key or beacon, and is given up', async () => {
    mock.forecast = (response) => response.writeHead(200).write('{"current":');
    bootWith(mock.inVienna);
    await vi.waitFor(() => expect(mock.requests).toHaveLength(1), PATIENCE);
    expect(bench.press('space').beacon.st).toBe('joy');
    expect(bench.run(15_000).packets.length).toBeGreaterThan(75);
    expect(bench.serial).toContain('Cannot reach the weather service.');
  });

  test('a reply without end is refused at the limit', async () => {
    mock.forecast = answerWith(`{"hourly":[${'1,'.repeat(140_000)}1]}`);
    expect((await bootWith(mock.inVienna).fetch()).run(3000).serial).toContain('nothing usable');
  });
});

describe('SETUP', () => {
  test('offers a choice for an ambiguous name, and keeps it', async () => {
    await searchFor('paris');
    expect(['Paris, Île-de-France, France', 'Paris, Ontario, Canada'].map(shows)).toEqual([true, true]);
    expect(mock.forecasts).toEqual([]);
    await bench.press('down', 'enter').fetch();
    expect(mock.forecasts).toMatchObject([{ latitude: '33.66094', longitude: '-95.55551' }]);
    expect([shows('rain  22°C'), shows('Weather data by Open-Meteo.com')]).toEqual([true, true]);
    expect(bench.boot().ask('config weather.city')).toBe('weather.city = "Paris, Texas, United States"\n');
  });

  test('takes a single match at once, shows °F but sends °C, and forgets the city', async () => {
    await (await searchFor(' vienna ')).fetch();
    bench.press('down', 'enter');
    expect([shows('rain  72°F'), bench.beacon.t]).toEqual([true, 22.3]);
    await bench.press('down', 'enter').fetch(20 * MINUTE);
    expect([bench.beacon.w, bench.beacon.t, mock.forecasts.length]).toEqual([-1, undefined, 1]);
  });

  test.each([
    ['No city has that name.', undefined],
    ['The weather service is busy.', answerWith('', 429)],
    ['The service sent nothing usable.', answerWith('{"results":[{"name":"Atlantis","latitude":1,"longitude":1}')],
  ])('says "%s", and keeps what was typed', async (message, answer) => {
    mock.search = answer;
    await searchFor('Atlantis');
    expect([shows(message), bench.writes]).toEqual([true, []]);
    bench.press('enter');
    expect([shows('The name of your city:'), shows('Atlantis')]).toEqual([true, true]);
  });

  test('with no network says what it needs', async () => {
    bench.hasWifi = false;
    await searchFor('paris');
    expect(shows('It needs Wi-Fi or the desktop.')).toBe(true);
  });

  test('every phrase fits the screen, and the font has all of its glyphs', () => {
    const lines = [...Object.values(FORECAST_PHRASES), ...Object.values(FAULT_PHRASES)].flatMap(Object.values);
    expect(misfitsAmong(lines, 224)).toEqual([]);
  });
});

test('the console takes the first match and lists the others, and refuses what is no address', async () => {
  bench.boot();
  for (const [key, url] of Object.entries(mock.urls)) bench.ask(`config ${key} ${url}`);
  expect(bench.ask('config weather.forecastUrl somewhere')).toContain('takes an address that begins with http://');
  bench.ask('config weather.city Paris');
  expect((await (await bench.fetch()).fetch()).serial).toContain(
    'weather.city = "Paris, Île-de-France, France"\nalso found: "Paris, Texas, United States"\n',
  );
  expect(bench.beacon.w).toBe(5);
});

test("the simulator's board counts only this computer as in reach", () => {
  const hosts = [
    '127.0.0.1:8080',
    'localhost',
    '[::1]',
    '192.0.2.1',
    '127.0.0.1.example',
    '127.0.0.1@host.example',
    '',
  ];
  expect(hosts.filter((host) => isOnLoopback(`http://${host}`))).toEqual(hosts.slice(0, 3));
});
