import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import { beforeEach, expect, it } from 'vitest';
import yazl from 'yazl';
import { scratchFolder, statusIn, twinpet } from '../../../../../dev/testing/commands.ts';
import { wavOf } from '../../../../../dev/testing/music.ts';
import { describeWith } from '../../../../../dev/testing/needs.ts';
import { filesIn, writeWhaleGirlPack } from '../../../../../dev/testing/packs.ts';
import { dropFiles, sharedStudio } from '../../../../../dev/testing/studio.ts';
import {
  cameraVmd,
  danceVmd,
  fileTurn,
  modelFile,
  poseVpd,
  shiftJis,
  writeVmd,
} from '../../../../../dev/testing/vmd.ts';

const AUTODANCE = 2;
const track = (bpm, seconds = 12) => wavOf({ bpm, style: 'house', seconds, firstMs: 100, rate: 22_050 });

/** Names that are not ASCII go in as Shift-JIS, as Japanese Windows writes them. */
async function zipOf(files, options = {}) {
  const zip = new yazl.ZipFile();
  const standIns = Object.keys(files).map((name, index) => [`<${index}>`.padEnd(shiftJis(name).length, '~'), name]);
  for (const [standIn, name] of standIns) zip.addBuffer(Buffer.from(files[name]), standIn, options[name]);
  zip.end();
  let text = (await buffer(zip.outputStream)).toString('latin1');
  for (const [standIn, name] of standIns)
    text = text.replaceAll(standIn, Buffer.from(shiftJis(name)).toString('latin1'));
  return Buffer.from(text, 'latin1');
}

describeWith(['chromium'], 'the stage and its tools', () => {
  const studio = sharedStudio();
  let page;

  const drop = (files) => dropFiles(page.locator('body'), files);
  const scene = async (edit) =>
    (
      await fetch(studio.address.replace('/?', '/scene?'), edit && { method: 'POST', body: JSON.stringify(edit) })
    ).json();
  const click = (name) => page.getByRole('button', { name, exact: true }).click();
  const picture = () =>
    page.locator('canvas.stage').evaluate(async (canvas) => {
      for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
      return canvas.toDataURL();
    });
  const audio = () =>
    page.locator('audio').evaluate(({ paused, currentTime, playbackRate }) => ({ paused, currentTime, playbackRate }));
  const choose = (name, bytes) =>
    page.locator('input[type=file]').setInputFiles({ name, mimeType: '', buffer: Buffer.from(bytes) });
  const lastImport = () => page.locator('.imported li').allInnerTexts();
  const faults = () => page.getByRole('alert').allInnerTexts();

  /** Stops a motion, and gives the picture once it shows that. */
  async function stillAt(atMs, motion = 0) {
    await scene({ do: 'pause', motion });
    await scene({ do: 'seek', motion, atMs });
    await page.locator(`canvas.stage[data-at-ms="${atMs}"]`).waitFor();
    return picture();
  }

  async function changeFrom(before, command) {
    await command();
    await expect.poll(async () => (await picture()) !== before).toBe(true);
    return picture();
  }
  const returnsTo = (before) => expect.poll(async () => (await picture()) === before).toBe(true);

  beforeEach(async () => {
    page = await studio.open('stage', { viewport: { width: 1040, height: 760 } });
    await scene({ do: 'use', motion: 0 });
  });

  it('plays a dropped dance on the stage and on the pet', async () => {
    await drop({ 'waltz.vmd': danceVmd(60) });
    await page.getByText('Loaded as a motion').waitFor();
    await expect.poll(async () => (await statusIn(studio.home)).state).toBe('perform');
    const { motion } = (await scene()).library.find(({ id }) => id === 'waltz');
    const first = await stillAt(0, motion);
    await changeFrom(first, () => stillAt(500, motion));
  });

  it('orbits, zooms and resets by pointer, by key and from its page', async () => {
    const front = await stillAt(1);
    const stage = page.locator('canvas.stage');
    const turned = await changeFrom(front, () => stage.dragTo(stage, { targetPosition: { x: 20, y: 100 } }));
    await changeFrom(turned, () => stage.press('+'));
    await stage.press('0');
    await returnsTo(front);
    await click('Camera');
    await changeFrom(front, () => page.getByRole('slider', { name: 'Height' }).fill('30'));
    await click('Reset');
    await returnsTo(front);
  });

  it('plays a camera file in time with the dance, and refuses it as a dance', async () => {
    await drop({ 'reel.vmd': danceVmd(2, 1) });
    await page.getByText('Loaded as a motion').waitFor();
    const { motion } = (await scene()).library.find(({ id }) => id === 'reel');
    const plain = await stillAt(1000, motion);
    const filmed = await changeFrom(plain, () => drop({ 'sweep.vmd': cameraVmd() }));
    await stillAt(300, motion);
    expect((await stillAt(1000, motion)) === filmed).toBe(true);
    await click('Camera');
    await click('sweep');
    await returnsTo(plain);

    await page.keyboard.press('Escape');
    await click('Browse motion files');
    await choose('sweep.vmd', cameraVmd());
    await expect.poll(faults).toEqual([expect.stringContaining('This is a camera motion, not a dance')]);
  });

  it('takes only its own kind in each tool, and the camera of a dance that has one', async () => {
    const { scene: before, library } = await scene();
    await click('Pose studio');
    await choose('pan.vmd', cameraVmd());
    await expect
      .poll(faults)
      .toEqual([expect.stringMatching(/pan.vmd\nThis is a camera motion, not a dance or a pose/)]);
    await click('Back');
    await click('Camera');
    await choose('jig.vmd', danceVmd());
    await expect.poll(async () => (await faults())[1]).toContain('jig.vmd\nThis is a dance. Load it as a motion.');
    await choose(
      'both.vmd',
      writeVmd({ bones: [{ name: '頭', frame: 9, turn: fileTurn([9, 0, 0]) }], cameras: [{ frame: 0 }] }),
    );
    await page.getByRole('button', { name: 'both', exact: true, pressed: true }).waitFor();
    expect(await page.getByRole('button', { name: 'pan', exact: true }).count()).toBe(0);
    expect(await scene()).toMatchObject({ scene: before, library });
  });

  it('leaves each pose with its own character when another goes off the stage', async () => {
    for (const id of ['whale', 'lobster']) await scene({ do: 'addCharacter', id });
    const eyes = page.getByLabel('Eyes');
    await click('Pose studio');
    for (const [place, look] of [
      [2, 'Sad'],
      [1, 'Happy'],
    ]) {
      await page.locator('.character-picker > button').nth(place).click();
      await eyes.selectOption(look);
    }
    await page.getByRole('button', { name: 'Take off the stage' }).dblclick();
    await page.getByRole('button', { name: /^Whale/ }).waitFor({ state: 'detached' });
    await page.locator('.character-picker > button').nth(1).click();
    expect(await eyes.inputValue()).toBe('sad');
    await scene({ do: 'removeCharacter', character: 1 });
  });

  it('follows the pointer with its gaze', async () => {
    const ahead = await stillAt(1);
    await click('Gaze');
    const right = await changeFrom(ahead, () => page.getByRole('switch').click());
    await changeFrom(right, () => page.mouse.move(0, 700));
    await page.getByRole('switch').click();
    await returnsTo(ahead);
  });

  it('poses by bone, saves the pose, loads a VPD and exports a PNG', async () => {
    const rest = await stillAt(1);
    await click('Pose studio');
    const raised = await changeFrom(rest, () => page.getByRole('slider', { name: 'Lean' }).fill('70'));
    const winking = await changeFrom(raised, () => page.getByLabel('Eyes').selectOption('Left wink'));
    await page.getByLabel('Name this pose').fill('<b>hail</b>');
    await click('Save');
    await click('Let go');
    await returnsTo(rest);
    await click('<b>hail</b>');
    await returnsTo(winking);
    await click('Delete: <b>hail</b>');
    expect(await page.getByRole('dialog').innerText()).toContain('You made it here, so this is the only copy.');
    await click('Keep');
    await changeFrom(winking, () => drop({ 'salute.vpd': poseVpd() }));

    await click('Delete: salute');
    expect(await page.getByRole('dialog').innerText()).toContain('Your file is not touched.');
    await click('Keep');

    const downloading = page.waitForEvent('download');
    await click('Export a PNG');
    const png = sharp(await (await downloading).path());
    expect(await png.metadata()).toMatchObject({ format: 'png', width: 768, height: 768 });
    expect((await png.stats()).channels[3]).toMatchObject({ min: 0, max: 255 });
  });

  it('gives autodance the beat of the music, until the music stops', async () => {
    await scene({ do: 'load', motion: AUTODANCE });
    await scene({ do: 'use', motion: AUTODANCE });
    await click('Background music');
    await drop({ 'slow.wav': track(90) });
    await page.getByText('90 BPM').waitFor();
    const rate = async () => (await scene()).playheads[0].rate;
    await expect.poll(async () => Math.abs((await rate()) / 7500 - 1)).toBeLessThan(0.02);
    expect((await audio()).paused).toBe(false);
    await page.getByRole('button', { name: /^slow/ }).click();
    await expect.poll(rate).toBe(10_000);
    expect((await audio()).paused).toBe(true);
  });

  it('imports a zip as it is handed round, and keeps its music in time with its dance', async () => {
    await click('Import');
    const zip = await zipOf({
      '配布用/モーション/表ソング.vmd': danceVmd(20, 2),
      '配布用/カメラ.vmd': cameraVmd(),
      '配布用/ポーズ.vpd': poseVpd(),
      '配布用/音源.wav': track(128, 20),
      '配布用/お読みください.txt': 'readme',
      '__MACOSX/配布用/._カメラ.vmd': 'clutter',
    });
    await drop({ 'dance.zip': zip });
    await expect
      .poll(lastImport)
      .toEqual([
        '表ソング.vmd\nLoaded as a motion',
        'カメラ.vmd\nAdded as a camera',
        'ポーズ.vpd\nAdded as a pose (Left out: 左髪１)',
        '音源.wav\nAdded as music',
        'お読みください.txt\nNot needed',
      ]);
    const { motion } = (await scene()).library.find(({ id }) => id === '表ソング');
    await scene({ do: 'tune', motion, tuning: { speed: 50, offsets: {}, layers: [] } });
    await expect.poll(audio).toMatchObject({ paused: false, playbackRate: expect.closeTo(0.5, 1) });
    await stillAt(15_000, motion);
    await expect.poll(audio).toMatchObject({ paused: true, currentTime: expect.closeTo(15, 0) });
  });

  it('plays files that came together with each other, whoever is selected, and the track past the end of the dance', async () => {
    await scene({ do: 'addCharacter', id: 'whale' });
    await page.getByRole('button', { name: /^Whale/ }).click();
    await click('Background music');
    await drop({ 'hop.vmd': danceVmd(1, 3), 'long.webm': track(100) });
    await expect.poll(async () => (await audio()).currentTime).toBeGreaterThan(1.5);
    const { scene: after, library } = await scene();
    const { motion } = library.find(({ id }) => id === 'hop');
    expect(after.characters.map(({ chosen }) => chosen)).toEqual([motion, motion]);
    await scene({ do: 'removeCharacter', character: 1 });

    await drop({ 'march.vmd': danceVmd(60, 3), 'short.mp4': track(100, 1) });
    await page.getByRole('button', { name: 'short ended' }).waitFor();
  });

  it('takes a folder that is dropped from the disk, plays its .weba, and says that an empty one is empty', async () => {
    const devTools = await page.context().newCDPSession(page);
    async function dropFolder(folder) {
      const data = { items: [], files: [folder], dragOperationsMask: 1 };
      for (const type of ['dragEnter', 'dragOver', 'drop'])
        await devTools.send('Input.dispatchDragEvent', { type, x: 400, y: 200, data });
    }
    await click('Import');
    const folder = scratchFolder();
    await dropFolder(folder);
    await expect.poll(faults).toEqual(['That did not work\nIt holds no motion, pose, music or character.']);

    // Recorded in slices, it does not say how long it is.
    const weba = await page.evaluate(async () => {
      const context = new AudioContext();
      const [tone, output] = [context.createOscillator(), context.createMediaStreamDestination()];
      tone.connect(output);
      tone.start();
      const recorder = new MediaRecorder(output.stream, { mimeType: 'audio/webm' });
      const slices = [];
      recorder.ondataavailable = ({ data }) => slices.push(data) === 4 && recorder.stop();
      recorder.start(250);
      await new Promise((resolve) => recorder.addEventListener('stop', resolve));
      return [...new Uint8Array(await new Blob(slices).arrayBuffer())];
    });
    await writeWhaleGirlPack(join(folder, 'pets', 'mole'), { id: 'mole', name: 'Mole', side: 16 });
    writeFileSync(join(folder, 'pets', 'hum.weba'), Buffer.from(weba));
    await dropFolder(folder);
    await expect.poll(lastImport).toEqual(['Mole\nAdded as a character', 'hum.weba\nAdded as music']);
    await expect.poll(async () => (await audio()).currentTime).toBeGreaterThan(0.2);
    await twinpet(studio.home, 'character', 'remove', 'mole');
  });

  it('takes each usable file of a mixed zip, names the rest, and shows that it is at work', async () => {
    await click('Import');
    const zip = await zipOf({
      'set/blue/rig.json': '{"extends": "whale"}',
      'set/polka.vmd': danceVmd(1, 4),
      'set/good.wav': track(100, 1),
      'set/broken.mp3': 'rubbish',
      'set/info.json': '{"bpm": 100}',
    });
    await page.route('**/import/files?*', async (route) => {
      await page.getByRole('progressbar', { name: 'Importing set.zip' }).waitFor();
      await route.continue();
    });
    await drop({ 'set.zip': zip, 'notes.json': '{}' });
    await expect
      .poll(lastImport)
      .toEqual([
        'blue\nAdded as a character',
        'polka.vmd\nLoaded as a motion',
        'good.wav\nAdded as music',
        'broken.mp3\nThis browser cannot play it: it is damaged, or is not music.',
        'info.json\nNot needed',
        'notes.json\nNot needed',
      ]);
    expect(readFileSync(join(studio.home, 'shelf', 'list.json'), 'utf8')).not.toContain('broken');
    await twinpet(studio.home, 'character', 'remove', 'blue');
  });

  it('takes the sound character of a zip, and names a faulty one, a link and a path that leaves it', async () => {
    await click('Import');
    const folder = await writeWhaleGirlPack(scratchFolder(), {
      side: 16,
      edit: ({ characters }) => (characters.cat = {}),
    });
    const zip = await zipOf(
      { ...filesIn(folder), latest: folder, '../up.vmd': danceVmd() },
      { latest: { mode: 0o120777 } },
    );
    const outcomes = [
      'Blob\nAdded as a character',
      'cat\nCannot use cat: cat.states is missing.',
      expect.stringContaining('latest is a link'),
      expect.stringContaining('"../up.vmd" leaves'),
    ];
    await drop({ 'pair.zip': zip });
    await expect.poll(lastImport).toEqual(outcomes);
    await drop({ 'pair.zip': zip });
    await click('Replace');
    await expect.poll(lastImport).toEqual(outcomes);
    await twinpet(studio.home, 'character', 'remove', 'blob');
  });

  it('imports a character, who joins the stage', async () => {
    const folder = await writeWhaleGirlPack(scratchFolder());
    await drop({ 'blob.zip': await zipOf(filesIn(folder)) });
    await page.getByText('Added as a character').waitFor();
    const { id } = JSON.parse((await twinpet(studio.home, 'character', 'list', '--json')).stdout).at(-1);
    const alone = await stillAt(1);
    await changeFrom(alone, () => scene({ do: 'addCharacter', id }));
    await scene({ do: 'removeCharacter', character: 1 });
    await returnsTo(alone);
  });

  it('refuses what is broken with the cause, and keeps none of it', async () => {
    const stored = () => readdirSync(studio.home, { recursive: true }).filter((name) => /^(motions|shelf)/.test(name));
    const before = stored();
    for (const [name, bytes, cause] of [
      ['empty.vmd', '', 'is empty'],
      ['cut.vmd', danceVmd().subarray(0, 500), 'is cut off'],
      ['miku.pmx', modelFile(), 'is a model'],
      ['<img src=x onerror=alert(1)>.vmd', 'rubbish that is long enough to be read', 'not a VMD'],
      ['noise.mp3', 'rubbish', 'cannot play'],
      ['notes.txt', 'hello', 'not a motion, a pose'],
      ['torn.zip', 'PK rubbish', 'the zip is damaged or cut short; download'],
      ['papers.zip', await zipOf({ 'readme.txt': 'hello' }), 'holds no motion'],
      ['still.vmd', writeVmd({ bones: [{ name: 'Bip01', frame: 9, move: [1, 0, 0] }] }), 'Nothing in this file'],
    ]) {
      await drop({ [name]: bytes });
      await expect.poll(async () => (await faults()).findLast((text) => text.includes(name))).toContain(cause);
    }
    expect(await faults()).toHaveLength(9);
    expect(stored()).toEqual(before);
  });
});
