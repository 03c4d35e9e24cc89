// `npm run releases:fixtures`: each release that has no fixtures yet is used for a while, and what it has stored is kept.
// Vitest runs this, since the mocks tidy up through it.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../testing/commands.ts';
import { MockModel } from '../testing/mock-model.ts';
import { MockWeather } from '../testing/mock-weather.ts';
import { wavOf } from '../testing/music.ts';
import { describeUnless, missingAmong } from '../testing/needs.ts';
import { writeWhaleGirlPack } from '../testing/packs.ts';
import { cameraVmd, danceVmd, poseVpd } from '../testing/vmd.ts';
import { startXServer, X_SERVER_PROGRAMS, type XServer } from '../testing/x-server.ts';
import { AGENT_FILES, fixturesOf, keepFixtures } from './fixtures.ts';
import { Household } from './household.ts';
import { buildFolderOf, commandIn, needsOf, RELEASES } from './releases.ts';

const GESTURE = 3;
/** The device stores a motion's settings half a second after it hears them, a piece in each tick. */
const FLASH_SETTLES_MS = 3000;

async function park(house: Household, { xdotool }: XServer): Promise<void> {
  xdotool('search', '--sync', '--onlyvisible', '--name', '^Twinpet$');
  xdotool('mousemove', 640, 570, 'mousedown', 1, 'mousemove', 340, 170);
  await house.pet.printed(/"state":"drag"/);
  xdotool('mouseup', 1);
  await expect.poll(() => house.status()).toMatchObject({ parked: true });
}

async function addCharacters(house: Household): Promise<void> {
  const rig = join(scratchFolder(), 'rig.json');
  writeFileSync(rig, JSON.stringify({ id: 'blue', name: 'Blue', extends: 'lobster', colours: { shell: '#3870e0' } }));
  await house.run('character', 'add', rig);
  await house.run('character', 'add', await writeWhaleGirlPack(scratchFolder(), { side: 16 }));
  await house.run('character', 'use', 'blob');
  await house.deviceSays('config character', 'character = "blob"');
}

async function setStage(house: Household): Promise<void> {
  const add = async (name: string, vmd: Uint8Array): Promise<number> =>
    (await (await house.call(`/motions?name=${encodeURIComponent(name)}`, vmd)).json()).added.motion;
  const [sway, wave] = [await add('sway.vmd', danceVmd(2)), await add('挥手.vmd', danceVmd(1, 1))];
  const layers = [{ motion: wave, weight: 60, mask: 'upper' }];
  for (const order of [
    { do: 'load', motion: GESTURE },
    { do: 'default', motion: wave },
    { do: 'tune', motion: sway, tuning: { speed: 75, offsets: {}, layers: [] } },
    { do: 'pin', motion: sway },
    { do: 'tune', motion: sway, tuning: { speed: 150, offsets: { head: [10, -20, 30] }, layers } },
    { do: 'savePreset', name: 'Slow', tuning: { speed: 50, offsets: { armL: [0, 0, 45] }, layers } },
    { do: 'addCharacter', id: 'blue' },
    { do: 'use', motion: GESTURE, character: 1 },
  ])
    await house.call('/scene', order);
  await house.deviceSays('status', /^motion: sway at \d+ ms$/m);

  const track = wavOf({ bpm: 120, style: 'clicks', seconds: 0.25, firstMs: 0, rate: 8000 });
  const files = { 'orbit.vmd': cameraVmd(0.1), 'raised.vpd': poseVpd(), 'clicks.wav': track };
  for (const [name, bytes] of Object.entries(files)) await house.callAsPage(`/studio/import?name=${name}`, bytes);
  await house.callAsPage('/studio/shelf/pose', { name: 'Nod', pose: { turns: { head: [20, 0, 0] }, eyes: 'happy' } });
}

async function chat(house: Household, model: MockModel): Promise<void> {
  await house.configure({ 'chat.url': model.url, 'chat.model': 'tiny', 'chat.key': 'not-a-key', 'chat.stallMs': 9000 });
  model.once('call', (call) => call.say('Snip, ', '你好!').finish());
  await house.callAsPage('/studio/chat/say', { text: 'Hello' });
  model.once('call', (call) => call.say('Once upon').response.end());
  await house.callAsPage('/studio/chat/say', { text: 'A story?' });
}

/** One agent has settings already, and the other has not even a folder. */
async function installHooks(house: Household): Promise<void> {
  const settings = join(house.user, AGENT_FILES.gemini);
  mkdirSync(dirname(settings));
  writeFileSync(settings, '{\n  "theme": "dark",\n  "hooks": { }\n}\n');
  for (const agent of Object.keys(AGENT_FILES)) await house.run('hooks', 'install', agent);
}

async function setUpDevice(house: Household): Promise<void> {
  for (const line of ['wifi2.ssid Lighthouse', 'wifi2.password Keeper#42', 'brightness 60', 'volume 70', 'mute true'])
    await house.type(`config ${line}`, / = /);
  // Loads `idle`, the first row of the library.
  await house.press('o', 'down', 'down', 'down', 'down', 'enter', 'esc');
  await expect.poll(() => house.run('motion', 'list', '--json')).toContain('"idle"');
}

/** The desktop never hears of these. */
async function changeDeviceAlone(house: Household): Promise<void> {
  await house.deviceSays('status', 'link: alone');
  await house.type('config weather.city Paris, Texas', /Paris, Texas, United States/);
  // Unloads `gesture`.
  await house.press('o', 'down', 'down', 'down', 'down', 'u', 'esc');
  await setTimeout(FLASH_SETTLES_MS);
}

for (const release of RELEASES) {
  describeUnless([...needsOf(release), ...missingAmong([...X_SERVER_PROGRAMS, 'socat'])], release, () => {
    test.skipIf(existsSync(fixturesOf(release)))('writes its fixtures', async () => {
      const command = commandIn(buildFolderOf(release));
      const house = new Household({ desktop: command, device: command });
      const [weather, model, screen] = await Promise.all([MockWeather.start(), MockModel.start(), startXServer()]);
      onTestFinished(() => screen.stop());
      onTestFinished(() => model.stop());

      await house.configure({ 'stroll.enabled': false, follow: false, sound: false });
      await house.startPet(screen.display);
      await park(house, screen);
      await house.pet.stop();

      await house.pair();
      await house.configure({ name: '小钳 "Pinch"', language: 'zh', 'sleep.deviceMs': 600_000, opacity: 80 });
      await house.configure({ ...weather.urls, 'weather.city': 'Vienna', 'weather.unit': 'F' });
      for (const event of ['session-start', 'task-fail', ...Array(5).fill('task-done')])
        await house.call('/events', { event });
      await addCharacters(house);
      await setStage(house);
      await chat(house, model);
      await installHooks(house);
      await setUpDevice(house);
      const { paired } = (await house.status()).link;
      await house.pet.stop();
      await changeDeviceAlone(house);
      await house.device.stop();

      keepFixtures(release, {
        folder: house.folder,
        deviceId: Number(paired),
        weatherOrigin: new URL(weather.urls['weather.forecastUrl']).origin,
        modelOrigin: new URL(model.url).origin,
      });
    });
  });
}
