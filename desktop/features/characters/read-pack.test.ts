import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { ZipFile } from 'yazl';
import { scratchFile, scratchFolder } from '../../dev/testing/commands.ts';
import { BLOB_STATES, blobImage, filesIn, writeWhaleGirlPack } from '../../dev/testing/packs.ts';
import { MEGABYTE } from './limits.ts';
import { readPack } from './read-pack.ts';

const blob = (options?) => writeWhaleGirlPack(scratchFolder(), { side: 16, ...options });
const sheetIn = (folder, state) => join(folder, 'characters', 'blob', `${state}.png`);
const idsIn = async (path) => (await readPack(path)).drafts.map(({ record }) => record.id);
const unusableIn = async (path) => (await readPack(path)).unusable.map(({ error }) => error.message);
const refusalOf = (path) =>
  readPack(path).then(
    () => 'accepted',
    ({ message }) => message.replace(path, 'PACK'),
  );
const blank = (width, height) => sharp({ create: { width, height, channels: 4, background: '#0000' } }).png();

describe('a whale-girl manifest', () => {
  test('is converted, from its folder or from the file', async () => {
    const folder = await blob();
    const [{ record, images }] = (await readPack(folder)).drafts;
    expect(record).toMatchObject({ id: 'blob', name: 'Blob', credit: 'Twinpet', kind: 'sprites' });
    expect(record.sheets.walk).toEqual({
      image: '1.png',
      grid: { width: 16, height: 16, columns: 3 },
      frames: [167, 166, 167].map((lengthMs, cell) => ({ cell, lengthMs })),
      playback: 'pingpong',
      motion: 'none',
    });
    expect(images.get('1.png')).toEqual(readFileSync(sheetIn(folder, 'walk')));
    expect(await idsIn(join(folder, 'manifest.json'))).toEqual(['blob']);
  });

  test('may have a byte order mark and CRLF, but may not be UTF-16', async () => {
    const manifest = join(await blob(), 'manifest.json');
    const text = `\ufeff${readFileSync(manifest, 'utf8').replaceAll('\n', '\r\n')}`;
    writeFileSync(manifest, text);
    expect(await idsIn(manifest)).toEqual(['blob']);
    writeFileSync(manifest, text, 'utf16le');
    expect(await refusalOf(manifest)).toBe(
      'Cannot use PACK: manifest.json is UTF-16, or is not text; save it as UTF-8.',
    );
  });

  test('has all its faults named at once', async () => {
    const folder = await blob({
      states: { sleep: undefined, wait: undefined },
      edit({ characters: { blob } }) {
        blob.states.idle.frames = 5;
        blob.states.walk.sheet = '../walk.png';
        blob.states.wake.sheet = 'C:\\wake.png';
        blob.states.joy.playback = 'blink';
        blob.states.eat.motion = 'bob';
        blob.states.play.fps = 0;
        delete blob.states.drag.frames;
        blob.states.working.frames = 2;
        blob.states.think.playback = 'bounce';
      },
    });
    rmSync(sheetIn(folder, 'think'));
    writeFileSync(sheetIn(folder, 'welcome'), '<svg/>');
    truncateSync(sheetIn(folder, 'error'), readFileSync(sheetIn(folder, 'error')).length - 40);
    await blank(16, 16).toFile(sheetIn(folder, 'celebrate'));
    expect((await refusalOf(folder)).split('\n  - ')).toEqual([
      'Cannot use PACK. Correct these 14 faults:',
      'blob lacks sleep, wait; all 15 core states are needed',
      'blob.states.idle: characters/blob/idle.png is 48 pixels wide, which is not 5 equal frames',
      `the path "../walk.png" leaves the pack's folder; use a relative one without ".."`,
      `the path "C:\\wake.png" leaves the pack's folder; use a relative one without ".."`,
      'blob.states.joy: blink needs two frames or more',
      'blob.states.eat: only a state of one frame, or error, may have a motion',
      'blob.states.play.fps: Too small: expected number to be >=0.1',
      'blob.states.drag.frames is missing',
      'characters/blob/welcome.png is not a PNG or WebP image',
      'blob.states.think.playback: expected one of "loop"|"pingpong"|"once"|"blink"',
      'characters/blob/think.png does not exist',
      'blob.states.working: characters/blob/working.png gives frames of 32 × 16, but the others are 16 × 16; correct "frames" or the image',
      'characters/blob/celebrate.png is blank where it should show celebrate',
      'characters/blob/error.png is damaged or cut short; export or download it again',
    ]);
  });

  test('is added without a faulty state that has a stand-in, or one that the pet lacks, and names those', async () => {
    const play = { frames: 2, fps: 4, playback: 'loop' };
    const folder = await blob({
      states: { stretch: play, look: play, talk: play },
      edit: ({ characters }) => (characters.blob.states.swim = play),
    });
    rmSync(sheetIn(folder, 'stretch'));
    await blank(32, 16).toFile(sheetIn(folder, 'talk'));
    const [{ record, images, leftOut }] = (await readPack(folder)).drafts;
    expect([Object.keys(record.sheets).filter((state) => !(state in BLOB_STATES)), images.size]).toEqual([
      ['look'],
      16,
    ]);
    expect(leftOut.map(({ en }) => en)).toEqual([
      'stretch: characters/blob/stretch.png does not exist',
      'talk: characters/blob/talk.png is blank where it should show talk',
      'swim: the pet has no use for it',
    ]);
  });

  test('has its faults named in Chinese too', async () => {
    const folder = await blob({
      states: { eat: undefined },
      edit: ({ characters }) => (characters.blob.states.idle.fps = 0),
    });
    const { phrase } = await readPack(folder).catch((error) => error);
    expect(phrase.zh.replace(folder, 'PACK').split('\n  - ')).toEqual([
      '无法使用 PACK。请修正这 2 处问题：',
      'blob 缺少 eat，15 个核心状态缺一不可',
      'blob.states.idle.fps：不能小于 0.1',
    ]);
  });

  test.each(Object.keys(BLOB_STATES))('is refused without %s', async (state) => {
    expect(await refusalOf(await blob({ states: { [state]: undefined } }))).toContain(`blob lacks ${state};`);
  });

  test.each([
    [(manifest) => (manifest.default = 'cat'), 'default is "cat", which is not one of the characters'],
    [(manifest) => (manifest.characters = {}), 'has 0 characters, and must have from 1 to 16'],
    [(manifest) => delete manifest.characters, 'characters is missing'],
    [({ characters }) => (characters.blob.states.idle.sheet = '/idle.png'), `"/idle.png" leaves the pack's folder`],
    [({ characters }) => (characters.blob.states.idle.sheet = '.'), 'characters/blob is not a file'],
    [({ characters }) => (characters.blob.states.idle.sheet = '\u001b[2J'), 'blob/\\u001b[2J '],
    [({ characters }) => (characters.blob.states.idle.frames = 1e9), 'expected number to be <=256'],
  ])('is refused after %s', async (edit, fault) => {
    expect(await refusalOf(await blob({ edit }))).toContain(fault);
  });

  test.each([
    [({ characters }) => (characters.whale = characters.blob), '"whale" is built in, and cannot be replaced'],
    [({ characters }) => (characters.Blob = characters.blob), 'two characters would have the id "blob"'],
    [({ characters }) => (characters['../up'] = characters.blob), `"../up" leaves the pack's folder`],
  ])('is added without the second character after %s', async (edit, fault) => {
    const folder = await blob({ edit });
    expect(await idsIn(folder)).toEqual(['blob']);
    expect(await unusableIn(folder)).toEqual([expect.stringContaining(fault)]);
  });

  test('gives its sound characters, the default last, and is refused only when it has none', async () => {
    const folder = await blob({ edit: ({ characters }) => (characters.cat = characters.dog = characters.blob) });
    for (const id of ['cat', 'dog'])
      cpSync(join(folder, 'characters/blob'), join(folder, 'characters', id), { recursive: true });
    expect(await idsIn(folder)).toEqual(['dog', 'cat', 'blob']);
    rmSync(join(folder, 'characters/dog/idle.png'));
    expect(await idsIn(folder)).toEqual(['cat', 'blob']);
    rmSync(sheetIn(folder, 'joy'));
    expect(await idsIn(folder)).toEqual(['cat']);
    expect(await unusableIn(folder)).toEqual([
      'Cannot use blob: characters/blob/joy.png does not exist.',
      'Cannot use dog: characters/dog/idle.png does not exist.',
    ]);
    rmSync(join(folder, 'characters/cat/eat.png'));
    expect(await refusalOf(folder)).toMatch(/^Cannot use PACK. Correct these 3 faults:.*joy.png.*idle.png.*eat.png/s);
  });

  test.skipIf(process.platform === 'win32')('may use a link only within its folder', async () => {
    const folder = await blob();
    rmSync(sheetIn(folder, 'joy'));
    symlinkSync(sheetIn(folder, 'wait'), sheetIn(folder, 'joy'));
    expect(await idsIn(folder)).toEqual(['blob']);
    rmSync(sheetIn(folder, 'joy'));
    symlinkSync(sheetIn(await blob(), 'joy'), sheetIn(folder, 'joy'));
    expect(await refusalOf(folder)).toContain("characters/blob/joy.png is a link that leaves the pack's folder");
  });
});

describe('limits', () => {
  test('refuse large files and images', async () => {
    const folder = await blob();
    truncateSync(sheetIn(folder, 'idle'), 33 * MEGABYTE);
    await blank(4001, 4000).toFile(sheetIn(folder, 'joy'));
    const refusal = await refusalOf(folder);
    expect(refusal).toContain('idle.png is larger than the limit of 32 MB');
    expect(refusal).toContain('joy.png is 4001 × 4000, over the limit of 16 million pixels');
    truncateSync(join(folder, 'manifest.json'), MEGABYTE + 1);
    expect(await refusalOf(folder)).toContain('manifest.json is larger than the limit of 1 MB');
  });

  test('refuse what is too much only together', async () => {
    const folder = await blob();
    const states = ['joy', 'wait', 'sleep', 'drag', 'think'];
    const large = await blank(4000, 4000).toBuffer();
    for (const state of states) writeFileSync(sheetIn(folder, state), large);
    expect(await refusalOf(folder)).toContain('the images of blob together are over the limit of 64 million pixels');
    for (const state of states) truncateSync(sheetIn(folder, state), 30 * MEGABYTE);
    expect(await refusalOf(folder)).toContain('the sum of the images is larger than the limit of 128 MB');
    const long = Object.fromEntries(states.map((state) => [state, { frames: 250, fps: 30, playback: 'loop' }]));
    expect(await refusalOf(await blob({ states: long }))).toContain('blob has 1273 frames, over the limit of 1024');
  });
});

describe('a zip', () => {
  /** yazl writes only safe names, so `renames` changes the finished bytes. */
  async function zipOf(files, renames = {}, options = {}) {
    const zip = new ZipFile();
    for (const [name, bytes] of Object.entries(files)) zip.addBuffer(Buffer.from(bytes), name, options[name]);
    zip.end();
    let text = (await buffer(zip.outputStream)).toString('latin1');
    for (const [from, to] of Object.entries(renames)) text = text.replaceAll(from, to);
    return scratchFile('pack.zip', Buffer.from(text, 'latin1'));
  }
  const below = (folder, files) =>
    Object.fromEntries(Object.entries(files).map(([name, bytes]) => [folder + name, bytes]));

  test('may have wrapping folders, __MACOSX and backslashes', async () => {
    const files = filesIn(await blob());
    expect(await idsIn(await zipOf(files))).toEqual(['blob']);
    expect(await idsIn(await zipOf({ '__MACOSX/manifest.json': 'x', ...below('猫/main/', files) }))).toEqual(['blob']);
    const backslashes = { 'pack/characters/blob/': 'pack\\characters\\blob\\', 'pack/man': 'pack\\man' };
    expect(await idsIn(await zipOf(below('pack/', files), backslashes))).toEqual(['blob']);
  });

  test('may hold more clutter than the limit of entries', async () => {
    const history = Object.fromEntries(Array.from({ length: 2100 }, (_, index) => [`.git/${index}`, '']));
    const stored = Object.fromEntries(Object.keys(history).map((name) => [name, { compress: false }]));
    expect(await idsIn(await zipOf({ ...history, ...filesIn(await blob()) }, {}, stored))).toEqual(['blob']);
  });

  const LINK = { mode: 0o120777 };

  test('is used without the entries that leave it or are links, and names each', async () => {
    const files = { ...filesIn(await blob()), 'UP/one.txt': '', 'Xtmp/two.txt': '', 'rig.json': 'target' };
    const zip = await zipOf(files, { 'UP/one': '../one', 'Xtmp/': '/tmp/' }, { 'rig.json': LINK });
    expect(await idsIn(zip)).toEqual(['blob']);
    expect(await unusableIn(zip)).toEqual([
      expect.stringContaining('"../one.txt" leaves'),
      expect.stringContaining('"/tmp/two.txt" leaves'),
      expect.stringContaining('rig.json is a link'),
    ]);
  });

  test('is refused with the cause if its pack needs such an entry', async () => {
    const folder = await blob();
    const [files, joy] = [filesIn(folder), 'characters/blob/joy.png'];
    expect(await refusalOf(await zipOf({ ...files, [joy]: sheetIn(folder, 'joy') }, {}, { [joy]: LINK }))).toBe(
      `Cannot use PACK: ${joy} is a link; put the file itself in the zip.`,
    );
    const linkedFolder = { 'manifest.json': files['manifest.json'], characters: join(folder, 'characters') };
    expect(await refusalOf(await zipOf(linkedFolder, {}, { characters: LINK }))).toContain(
      'PACK: characters is a link',
    );
    expect(await refusalOf(await zipOf(files, {}, { 'manifest.json': LINK }))).toContain(
      'PACK: manifest.json is a link',
    );
    expect(await refusalOf(await zipOf(below('UP/', files), { 'UP/man': '../man' }))).toContain(
      '"../manifest.json" leaves',
    );
    const climbing = await zipOf(files, { [joy]: 'characters/b/../joy.png' });
    expect(await refusalOf(climbing)).toContain('"characters/b/../joy.png" leaves');
  });

  test('is refused if it is damaged, too full, or holds several packs', async () => {
    const cut = await zipOf(filesIn(await blob()));
    truncateSync(cut, 500);
    expect(await refusalOf(cut)).toBe('Cannot use PACK: the zip is damaged or cut short; download or pack it again.');
    truncateSync(cut, 129 * MEGABYTE);
    expect(await refusalOf(cut)).toContain('the zip is larger than the limit of 128 MB');
    const many = Object.fromEntries(Array.from({ length: 2001 }, (_, index) => [`${index}.txt`, '']));
    expect(await refusalOf(await zipOf(many))).toContain('more than the limit of 2000 entries');
    expect(await refusalOf(await zipOf({ zeros: Buffer.alloc(129 * MEGABYTE) }))).toContain(
      'what the zip unpacks to is larger',
    );
    expect(await refusalOf(await zipOf({ 'a/pet.json': '{}', 'b/pet.json': '{}' }))).toContain('holds several packs');
  });
});

test('what is not a pack is refused in one line', async () => {
  const folder = scratchFolder();
  expect(await refusalOf(join(folder, 'none'))).toBe('Cannot use PACK: it does not exist.');
  expect(await refusalOf(folder)).toContain('it has no manifest');
  await blobImage(8, 8, 1, 1).toFile(join(folder, 'a.png'));
  expect(await refusalOf(join(folder, 'a.png'))).toContain("give a pack's folder, its .json manifest, or a .zip");
  mkdirSync(join(folder, 'inner'));
  for (const [text, fault] of [
    ['{\n"id": }', /pet.json is not valid JSON \(line 2: value expected\)\.$/],
    ['[]', /must hold one JSON object/],
    ['{"id": "caf\xe9"}', /is not UTF-8; save it as UTF-8/],
  ]) {
    writeFileSync(join(folder, 'inner', 'pet.json'), text, 'latin1');
    expect(await refusalOf(folder)).toMatch(fault);
  }
});
