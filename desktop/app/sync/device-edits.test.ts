// One rule for whatever the owner changes on the device: the real firmware against the desktop's link and files.
import { rmSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { PROCEDURALS } from '../../../shared/spec/motions.ts';
import { DancingEnds } from '../../dev/testing/dancing-ends.ts';
import { Desk } from '../../dev/testing/desk.ts';
import { showsText } from '../../dev/testing/lettering.ts';
import { samplePack } from '../../dev/testing/sample-pack.ts';
import { PET_SETTINGS } from '../../features/settings/settings-file.ts';
import { Forecaster } from '../../features/weather/forecaster.ts';
import { WEATHER_GROUP } from '../../features/weather/weather-file.ts';
import { WeatherSync } from './weather-sync.ts';

let ends;
let forecaster;
let warn;
/** What the desktop does in its next tick. */
const queued = [];
beforeEach(() => {
  warn = vi.spyOn(console, 'error').mockImplementation(() => {});
  ends = new DancingEnds();
  for (const motion of [1, 2]) ends.order({ do: 'load', motion });
  restartDesktop().run(1000);
});

/** These two do what the running pet does when a file changes. */
function storeSettings(changes) {
  PET_SETTINGS.write(ends.home, changes);
  ends.pet.configure(PET_SETTINGS.read(ends.home));
  queued.push(() => ends.petSync.tellSettings());
}
function storeWeather(changes) {
  WEATHER_GROUP.write(ends.home, changes);
  queued.push(() => forecaster.configure(WEATHER_GROUP.read(ends.home)));
}

function restartDesktop() {
  queued.length = 0;
  const { onAdvance } = ends.restartDesktop(new Desk(PET_SETTINGS.read(ends.home))).joinScene();
  ends.onAdvance = (elapsedMs) => {
    onAdvance(elapsedMs);
    for (const action of queued.splice(0)) action();
  };
  ends.petSync.on('settings', storeSettings);
  forecaster = new Forecaster(ends.pet);
  forecaster.configure(WEATHER_GROUP.read(ends.home));
  new WeatherSync(forecaster, ends.edits, { language: () => 'en', store: storeWeather }).serve(ends.petSync.link);
  return ends;
}

const onDevice = (key) => JSON.parse(ends.ask(`config ${key}`).split(' = ')[1]);
const inFile = (name) => JSON.parse(ends.home.read(name) ?? '{}');
const keyOf = (file, key, store, values) => ({
  file,
  values,
  edit: (value) => ends.ask(`config ${key} ${value}`),
  editOnDesktop: (value) => store({ [key]: value }),
  both: () => [onDevice(key), inFile(file)[key]],
});

/** Each has the value that the device's owner chooses, and another for the desktop's. */
const KINDS = {
  'a setting': keyOf('settings.json', 'name', storeSettings, ['Pinch', 'Claw']),
  'the city': keyOf('weather.json', 'weather.latitude', storeWeather, [48.5, -33.25]),
  'a motion': {
    file: 'scene.json',
    values: ['idle', 'autodance'],
    edit: () => ends.press('c', ends.inUse === 0 ? 'down' : 'up', 'enter', 'esc'),
    editOnDesktop: (name) => ends.order({ do: 'use', motion: PROCEDURALS.indexOf(name) }),
    both: () => [ends.deviceSlot.name, PROCEDURALS[inFile('scene.json').characters[0].chosen]],
  },
};

describe.each(Object.entries(KINDS))('%s', (_, { file, values: [mine, theirs], edit, editOnDesktop, both }) => {
  test('that is changed apart is kept across a restart of both, and then follows the desktop again', () => {
    ends.part();
    edit(mine);
    ends.bench.boot();
    restartDesktop();
    ends.meet();
    expect(both()).toEqual([mine, mine]);

    ends.part();
    editOnDesktop(theirs);
    ends.bench.boot();
    ends.meet();
    expect([both(), warn.mock.calls]).toEqual([[theirs, theirs], []]);
  });

  test("that both have changed apart becomes the device's", () => {
    ends.part();
    edit(mine);
    editOnDesktop(theirs);
    ends.meet();
    expect(both()).toEqual([mine, mine]);
  });

  test('is kept when the link drops just as it is changed', () => {
    ends.air = () => [];
    edit(mine);
    ends.part();
    ends.meet();
    expect(both()).toEqual([mine, mine]);
  });

  test('counts once, though the answer is lost and both restart', () => {
    ends.air = (direction) => (direction === 'toDesktop' ? [0] : []);
    edit(mine);
    ends.part();
    expect(both()).toEqual([mine, mine]);
    editOnDesktop(theirs);
    ends.bench.boot();
    restartDesktop();
    ends.meet();
    expect(both()).toEqual([theirs, theirs]);
  });

  test('waits on the device while the disk is full, with one warning, and arrives once there is room', () => {
    editOnDesktop(theirs);
    ends.run(500);
    const write = vi.spyOn(ends.home, 'write').mockImplementation(() => {
      throw new Error('The disk is full.');
    });
    edit(mine);
    ends.run(11_000).bench.boot();
    ends.run(2000);
    expect(both()).toEqual([mine, theirs]);
    expect(warn.mock.calls).toEqual([
      ['A change that was made on the Cardputer is not stored here yet. The disk is full.'],
    ]);

    write.mockRestore();
    ends.run(5000);
    expect(both()).toEqual([mine, mine]);
  });

  test("waits while the desktop's file is damaged, which is left alone, and holds up no other kind", () => {
    const sound = ends.home.read(file) ?? '{}';
    ends.home.write(file, '{ oops');
    edit(mine);
    const other = file === 'settings.json' ? KINDS['the city'] : KINDS['a setting'];
    other.edit(other.values[0]);
    ends.run(6000);
    expect([String(ends.home.read(file)), other.both()[1]]).toEqual(['{ oops', other.values[0]]);

    ends.home.write(file, sound);
    ends.run(5000);
    expect(both()).toEqual([mine, mine]);
  });
});

test('the language and do-not-disturb, set by keys alone, are kept, and what was not touched follows the desktop', () => {
  ends.part().press('d', 's', 'up', 'up', 'up', 'up', 'enter', 'esc');
  storeSettings({ name: 'Claw', sound: false });
  storeWeather({ 'weather.unit': 'F' });
  ends.meet();
  expect(inFile('settings.json')).toEqual({
    version: 1,
    name: 'Claw',
    sound: false,
    language: 'zh',
    doNotDisturb: true,
  });
  expect(['language', 'doNotDisturb', 'name', 'sound', 'weather.unit'].map(onDevice)).toEqual([
    'zh',
    true,
    'Claw',
    false,
    'F',
  ]);
  expect(showsText(ends.bench.screen, 'Claw')).toBe(true);
});

test('every setting that the console changes alone is kept', () => {
  const changed = Object.fromEntries(
    PET_SETTINGS.fields.map(({ key, kind, default: usual }) => [
      key,
      { number: usual - 1, flag: !usual, choice: 'zh', text: 'whale' }[kind],
    ]),
  );
  ends.part();
  for (const [key, value] of Object.entries(changed)) ends.ask(`config ${key} ${value}`);
  ends.meet();
  expect(inFile('settings.json')).toEqual({ version: 1, ...changed });
});

test('a second change is not taken for stored when the first is', () => {
  ends.air = (direction) => (direction === 'toDesktop' ? [0] : []);
  ends.press('d');
  ends.part().press('d');
  expect(inFile('settings.json').doNotDisturb).toBe(true);
  ends.meet();
  expect([onDevice('doNotDisturb'), inFile('settings.json').doNotDisturb]).toEqual([false, false]);
});

test('an address that the desktop cannot use is named and undone, and the unit beside it is kept', () => {
  ends.part().ask('config weather.forecastUrl http://[');
  ends.ask('config weather.unit F');
  ends.meet();
  expect([inFile('weather.json'), onDevice('weather.forecastUrl')]).toEqual([
    { version: 1, 'weather.unit': 'F' },
    'https://api.open-meteo.com/v1/forecast',
  ]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining('is undone: "weather.forecastUrl" must be')]]);
});

test("a character that was chosen on the device outlasts the arrival of the desktop's", async () => {
  ends.home.write('settings.json', '{ oops');
  ends.ask('config character whale');
  ends.petSync.offerPack(await samplePack());
  for (let tick = 0; tick < 500 && ends.petSync.packSender.progress !== 'stored'; tick++) ends.run(100);
  expect([ends.petSync.packSender.progress, onDevice('character')]).toEqual(['stored', 'whale']);
});

test('a change that the device refuses to store is not sent', () => {
  ends.bench.records.set('settings', Buffer.from('{"version":2,"count":99}'));
  ends.part().bench.boot();
  expect(ends.ask('config name Pinch')).toContain('error: newer firmware stored this');
  storeSettings({ name: 'Claw' });
  ends.meet();
  expect([onDevice('name'), inFile('settings.json').name]).toEqual(['Claw', 'Claw']);
});

test('a scene that was damaged when the pet started is mended, and takes the choice', () => {
  ends.part().press('c', 'down', 'enter');
  const sound = ends.home.read('scene.json');
  rmSync(ends.home.pathOf('scene.json'));
  restartDesktop().home.write('scene.json', '{ oops');
  ends.meet().home.write('scene.json', sound);
  ends.run(5000);
  expect(inFile('scene.json')).toMatchObject({ loaded: [0, 1, 2], characters: [{ chosen: 1 }] });
});

test('the link and its edits go on when the wall clock is set back, and stands still', () => {
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() - 3_600_000);
  ends.part().ask('config name Pinch');
  expect(ends.petSync.link.path).toBeUndefined();
  ends.meet();
  expect([ends.petSync.link.path, inFile('settings.json').name]).toEqual(['udp', 'Pinch']);
});
