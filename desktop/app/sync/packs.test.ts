// A character's way to the real firmware's flash.
import { expect, test } from 'vitest';
import { RIGS } from '../../../shared/characters/rigs.ts';
import { plainLook } from '../../../shared/pet/look.ts';
import { Text } from '../../../shared/runtime/text.ts';
import { PACK_ID_AT, PALETTE_BYTES, sheetFor } from '../../../shared/sprite/pack.ts';
import { paintPack, paintPet } from '../../base/picture/paint.ts';
import { showsPet } from '../../dev/testing/bench-top.ts';
import { showsText } from '../../dev/testing/lettering.ts';
import { samplePack } from '../../dev/testing/sample-pack.ts';
import { TwoEnds } from '../../dev/testing/two-ends.ts';

const JOY = { ...plainLook('joy', 8), facing: 'right', heartsFrame: 8 };
const blob = Buffer.from(await samplePack());
// Another id, and other colours for its joy.
const glob = Buffer.from(blob);
const { paletteAt } = sheetFor(glob, 'joy');
glob.fill(0x55, paletteAt, paletteAt + PALETTE_BYTES);
glob.write('g', PACK_ID_AT);
const packs = { blob, glob };

function choose(ends, id, pack = packs[id]) {
  ends.pet.configure({ ...ends.pet.settings, strolls: false, character: new Text(32, id) });
  ends.petSync.tellSettings();
  ends.petSync.offerPack(pack);
  return ends;
}

function runUntil(ends, holds) {
  for (let tick = 0; tick < 5000 && !holds(ends.petSync.packSender); tick++) ends.run(10);
  expect(holds(ends.petSync.packSender)).toBe(true);
  return ends;
}
const stored = (ends) => runUntil(ends, ({ progress }) => progress === 'stored');
const withBlob = () => stored(choose(new TwoEnds(), 'blob'));

/** Who the device shows after a restart, with no desktop. */
function shownAlone({ bench }) {
  bench.boot().ask('key space');
  const { screen } = bench.run(700);
  const pictures = {
    lobster: paintPet(RIGS.lobster, JOY, 96),
    blob: paintPack(packs.blob, JOY, 96),
    glob: paintPack(packs.glob, JOY, 96),
  };
  return Object.keys(pictures).filter((id) => showsPet(screen, pictures[id]));
}

test.each(['usb', 'udp'])(
  'a pack arrives by %s, with its progress on the screen, and is drawn after a restart',
  (path) => {
    const ends = choose(new TwoEnds().plug(path === 'usb'), 'blob');
    ends.bench.hasWifi = path === 'udp';
    runUntil(ends, ({ percent }) => percent > 30);
    expect(showsText(ends.bench.screen, 'Receiving')).toBe(true);
    expect(shownAlone(stored(ends))).toEqual(['blob']);
  },
);

test('it survives loss and a pulled cable, never holds up an event, and erases at most one sector in a tick', () => {
  const ends = choose(new TwoEnds().plug(true), 'blob');
  let count = 0;
  ends.air = () => (++count % 23 === 0 ? [] : [0]);
  runUntil(ends, ({ percent }) => percent > 30).pet.source.touch('feed');
  expect(ends.run(50).bench.beacon.st).toBe('eat');
  expect(shownAlone(stored(ends.plug(false)))).toEqual(['blob']);
  expect(new Set(ends.bench.erasedAtMs).size).toBe(ends.bench.erasedAtMs.length);
});

test('a pack that the device already has is not sent again', () => {
  const ends = withBlob();
  const erasures = ends.bench.erasedAtMs.length;
  stored(choose(ends.restartDesktop(), 'blob'));
  expect(ends.bench.erasedAtMs).toHaveLength(erasures);
});

test.each([1, 50, 98])(
  'a transfer that is cut at %i percent leaves the old character, and then starts again',
  (cutAt) => {
    const ends = runUntil(choose(withBlob(), 'glob'), ({ percent }) => percent >= cutAt);
    expect(shownAlone(ends)).toEqual(['blob']);
    expect(shownAlone(stored(ends))).toEqual(['glob']);
  },
);

test('the slots are used in turn', () => {
  expect(shownAlone(stored(choose(stored(choose(withBlob(), 'glob')), 'blob')))).toEqual(['blob']);
});

test.each([
  ['is no pack', () => Buffer.alloc(5000, 3), () => {}],
  ['is spoilt by a bad flash cell', () => packs.glob, (bench) => Object.assign(bench, { isFlashWorn: true })],
])('a file that %s is refused, and the old character stays', (_, pack, prepare) => {
  const ends = withBlob();
  prepare(ends.bench);
  runUntil(choose(ends, 'glob', pack()), ({ progress }) => progress === 'refused');
  expect(shownAlone(ends)).toEqual(['blob']);
});

test('with no data partition, the desktop learns so and the lobster stays', () => {
  const ends = new TwoEnds();
  ends.bench.flash = undefined;
  ends.bench.boot();
  expect(shownAlone(runUntil(choose(ends, 'blob'), ({ progress }) => progress === 'no room'))).toEqual(['lobster']);
});

test('a long burst of events only pauses a transfer', () => {
  const ends = runUntil(choose(new TwoEnds(), 'blob'), ({ percent }) => percent > 30);
  ends.air = () => [20];
  for (let count = 0; count < 400; count++) ends.run(10).pet.source.touch('menu');
  expect(shownAlone(stored(ends))).toEqual(['blob']);
});
