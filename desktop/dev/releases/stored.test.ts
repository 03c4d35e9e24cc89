// What a release has stored opens whole today. The values are those that write-fixtures.ts gave it.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { beforeEach, describe, expect, test } from 'vitest';
import { rgb } from '../../../shared/canvas/canvas.ts';
import { RIGS } from '../../../shared/characters/rigs.ts';
import { DEGREE, ONE } from '../../../shared/maths/fixed.ts';
import { DANCE_BONES, danceLengthMs, momentIn, takeBone, takeFace } from '../../../shared/motion/dance.ts';
import { Home } from '../../base/store/home.ts';
import { serialNumberIn } from '../../device/simulator/storage.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';
import { BenchTop } from '../testing/bench-top.ts';
import { MockModel } from '../testing/mock-model.ts';
import { MockWeather } from '../testing/mock-weather.ts';
import { wavOf } from '../testing/music.ts';
import { filesIn } from '../testing/packs.ts';
import { AGENT_FILES, layOutFixtures } from './fixtures.ts';
import { Household } from './household.ts';
import { RELEASES } from './releases.ts';

const [NONE, IDLE, GESTURE, SWAY, WAVE] = [0, 1, 3, 1_575_844_937, 1_967_380_392];
const LAYERS = [{ motion: WAVE, weight: 60, mask: 'upper' }];

let house;
let weather;
let model;

/** The first that the studio's page is told on a topic. */
async function news(topic) {
  let text = '';
  for await (const piece of (await house.callAsPage(`/studio/news?topic=${topic}`)).body.pipeThrough(
    new TextDecoderStream(),
  )) {
    text += piece;
    if (text.endsWith('\n\n')) return JSON.parse(/^data: (.*)/m.exec(text)[1]);
  }
}

const settingsIn = (printed) => Object.fromEntries(printed.split('\n').map((line) => line.split(' = ')));

function bootDevice() {
  const bench = new BenchTop();
  const { 'flash.bin': flash, ...records } = filesIn(join(house.deviceHome, 'simulator'));
  for (const [file, record] of Object.entries(records)) bench.records.set(file.replace('.json', ''), record);
  bench.flash = flash;
  return bench.boot();
}

describe.each(RELEASES)('what %s stored', (release) => {
  beforeEach(async () => {
    [house, weather, model] = [new Household(), await MockWeather.start(), await MockModel.start()];
    layOutFixtures(release, {
      folder: house.folder,
      deviceId: serialNumberIn(new Home(house.deviceHome)),
      weatherOrigin: new URL(weather.urls['weather.forecastUrl']).origin,
      modelOrigin: new URL(model.url).origin,
    });
    return () => model.stop();
  });

  test('gives the commands its settings and characters', async () => {
    expect(settingsIn(await house.run('config', 'get'))).toMatchObject({
      name: '小钳 "Pinch"',
      language: 'zh',
      character: 'blob',
      'sleep.deviceMs': '600000',
      'stroll.enabled': 'false',
      follow: 'false',
      sound: 'false',
      opacity: '80',
      'weather.city': 'Vienna, Austria',
      'weather.latitude': '48.20849',
      'weather.longitude': '16.37208',
      'weather.unit': 'F',
      ...weather.urls,
      'chat.url': model.url,
      'chat.model': 'tiny',
      'chat.stallMs': '9000',
    });

    expect(JSON.parse(await house.run('character', 'list', '--json')).slice(-2)).toMatchObject([
      { id: 'blob', name: 'Blob' },
      { id: 'blue', name: 'Blue' },
    ]);
    async function picture(character, state) {
      const file = join(house.folder, 'picture.png');
      await house.run('snapshot', '--character', character, '--state', state, '--out', file);
      return sharp(file).raw().toBuffer();
    }
    // The shell's #3870e0 and the colour of the blob's sheet for sleep, by way of RGB565.
    expect((await picture('blue', 'idle')).includes(Buffer.of(57, 113, 231, 255))).toBe(true);
    expect((await picture('blob', 'sleep')).includes(Buffer.of(99, 203, 165, 255))).toBe(true);
  });

  test('gives the pet its place, growth, scene, dances, shelf and conversation', async () => {
    await house.startPet();
    expect(await house.status()).toMatchObject({
      parked: true,
      x: 0.224,
      y: 0.142,
      growth: { level: 2, experience: 55, titles: ['first-task'] },
    });
    const { tallies, memories } = await news('growth');
    expect(tallies).toEqual({ tasks: 5, sessions: 1, failures: 1, companyMinutes: 0 });
    expect(memories.map(({ kind, count, level, title }) => `${kind} ${count ?? level ?? title ?? ''}`).join()).toBe(
      'failure ,task 1,title first-task,task 2,task 3,task 4,task 5,level 2',
    );

    const { scene, library } = await (await house.call('/scene')).json();
    expect(scene).toMatchObject({
      loaded: [NONE, IDLE, GESTURE, SWAY, WAVE],
      defaultMotion: WAVE,
      characters: [
        {
          chosen: SWAY,
          isPinned: true,
          tunings: { [SWAY]: { speed: 150, offsets: { head: [10, -20, 30] }, layers: LAYERS } },
        },
        { id: 'blue', chosen: GESTURE, isPinned: false },
      ],
      tunings: { [SWAY]: { speed: 75, offsets: {}, layers: [] } },
      presets: [{ name: 'Slow', tuning: { speed: 50, offsets: { armL: [0, 0, 45] }, layers: LAYERS } }],
    });
    expect(library.filter(({ isBuiltIn }) => !isBuiltIn)).toMatchObject([
      { motion: SWAY, id: 'sway', lengthMs: 2000, leftOut: { bones: ['左髪１'], morphs: ['照れ'] } },
      { motion: WAVE, id: '挥手', lengthMs: 1000 },
    ]);
    const dance = new Uint8Array(await (await house.call(`/motions/dance?motion=${SWAY}`)).arrayBuffer());
    const pose = structuredClone(RIGS.lobster.clips.idle.keys[0].pose);
    takeBone(pose, dance, momentIn(dance, 500), DANCE_BONES.indexOf('head'), ONE);
    takeFace(pose, dance, momentIn(dance, 500));
    expect([danceLengthMs(dance), Math.round(pose.turns.head.z / DEGREE), pose.eyes, pose.mouth]).toEqual([
      2000,
      -11,
      'happy',
      'open',
    ]);

    const shelf = {};
    for (const { id, kind, name } of await news('shelf'))
      shelf[`${kind} ${name}`] = await house.callAsPage(`/studio/shelf?id=${id}`);
    expect(Object.keys(shelf)).toEqual(['camera orbit', 'pose raised', 'music clicks', 'pose Nod']);
    expect(await shelf['camera orbit'].json()).toMatchObject({
      lengthMs: 100,
      keys: [{ frame: 0, values: [0, 10, 0, 0, 0, 0, -45, 30] }, { frame: 3 }],
    });
    expect(await shelf['pose raised'].json()).toEqual({ turns: { armL: [0, 0, 60], foreL: [0, 0, 0] } });
    expect(await shelf['pose Nod'].json()).toEqual({ turns: { head: [20, 0, 0] }, eyes: 'happy' });
    expect(Buffer.from(await shelf['music clicks'].arrayBuffer())).toEqual(
      wavOf({ bpm: 120, style: 'clicks', seconds: 0.25, firstMs: 0, rate: 8000 }),
    );

    model.once('call', (call) => call.say('Snap.').finish());
    await house.callAsPage('/studio/chat/say', { text: 'Go on' });
    expect(model.calls[0].headers.authorization).toBe('Bearer not-a-key');
    expect((await news('chat')).messages).toEqual([
      { speaker: 'owner', text: 'Hello' },
      { speaker: 'pet', text: 'Snip, 你好!' },
      { speaker: 'owner', text: 'A story?' },
      { speaker: 'pet', text: 'Once upon', isCut: true },
      { speaker: 'owner', text: 'Go on' },
      { speaker: 'pet', text: 'Snap.' },
    ]);
    expect(house.pet.stderr).toBe('');
  });

  test("lets the hooks be uninstalled, back to the agents' own bytes", async () => {
    for (const agent of Object.keys(AGENT_FILES)) await house.run('hooks', 'uninstall', agent);
    expect(readFileSync(join(house.user, AGENT_FILES.gemini), 'utf8')).toBe(
      '{\n  "theme": "dark",\n  "hooks": { }\n}\n',
    );
    expect(existsSync(join(house.user, '.cursor'))).toBe(false);
  });

  test('gives the device its records, character and dances', async () => {
    const bench = bootDevice();
    expect(bench.serial).not.toMatch(/error|warning/);
    // The pinned copy has a speed of 150%.
    expect(bench.run(990).ask('status')).toContain('motion: sway at 1500 ms\n');
    expect(settingsIn(bench.ask('config'))).toMatchObject({
      name: '"小钳 \\"Pinch\\""',
      language: '"zh"',
      character: '"blob"',
      'sleep.deviceMs': '600000',
      'wifi.ssid': '"Virtual network"',
      'wifi2.ssid': '"Lighthouse"',
      brightness: '60',
      volume: '70',
      mute: 'true',
      'weather.city': '"Paris, Texas, United States"',
      'weather.latitude': '33.66094',
      'weather.longitude': '-95.55551',
      'weather.unit': '"F"',
    });
    // The blob's beak.
    expect(bench.screen.pixels).toContain(rgb(255, 160, 0));

    bench.accessPoints = bench.accessPoints.filter(({ ssid }) => ssid === 'Lighthouse');
    expect(bench.boot().run(10_000).ask('status')).toMatch(/^wifi: .*"Lighthouse".* 127\.0\.0\.1/m);
  });

  test('links the two again, and the desktop takes what was changed on the device while apart', async () => {
    await house.startPet();
    await house.startDevice();
    await house.linkedBy('udp');
    await expect.poll(async () => (await house.status()).forecast.city).toBe('Paris, Texas, United States');
    await expect
      .poll(async () => (await (await house.call('/scene')).json()).scene.loaded)
      .toEqual([NONE, IDLE, SWAY, WAVE]);
    expect(house.pet.stderr).toBe('');
  });
});

test('the partitions that hold what a flashed device has stored are where they were', () => {
  const table = readFileSync(join(PACKAGE_ROOT, 'firmware/boards/cardputer/partitions.csv'), 'utf8');
  expect(table.replaceAll(' ', '').split('\n')).toEqual(
    expect.arrayContaining([
      'dances,data,0x40,0x340000,0x328000',
      'twinpet,data,nvs,0x668000,0x8000',
      'spiffs,data,spiffs,0x670000,0x180000',
    ]),
  );
});
