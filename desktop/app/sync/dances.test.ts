// A dance's way to the real firmware's flash, and from there to its screen.
import { expect, test } from 'vitest';
import { RIGS } from '../../../shared/characters/rigs.ts';
import { wrap } from '../../../shared/maths/fixed.ts';
import { noAct } from '../../../shared/motion/act.ts';
import { DANCE_FRAME_BYTES } from '../../../shared/motion/dance.ts';
import { frameAt, plainLook } from '../../../shared/pet/look.ts';
import { MAX_IN_FLIGHT } from '../../../shared/protocol/link.ts';
import { paintPet } from '../../base/picture/paint.ts';
import { someDance } from '../../dev/testing/acts.ts';
import { BenchTop, showsPet } from '../../dev/testing/bench-top.ts';
import { DancingEnds } from '../../dev/testing/dancing-ends.ts';
import { showsText } from '../../dev/testing/lettering.ts';
import { danceVmd } from '../../dev/testing/vmd.ts';
import { bakeVmd } from '../../features/motions/vmd/bake.ts';

const SECTOR = 4096;
/** The packs' partition, and the motion table at the start of the dances'. */
const FIRST_DANCE_AT = 0x180000 + 4 * SECTOR;

const dance = (seconds, variant = 0) => bakeVmd(danceVmd(seconds, variant)).dance;
const noise = (sectors, seed) => someDance({ counter: seed }, Math.floor((sectors * SECTOR - 300) / DANCE_FRAME_BYTES));

function linked(prepare = (_ends) => {}) {
  const ends = new DancingEnds();
  ends.pet.configure({ ...ends.pet.settings, strolls: false });
  prepare(ends);
  return ends.run(300);
}

function withRoomFor(sectors) {
  return linked(({ bench }) => {
    bench.flashBytes = FIRST_DANCE_AT + sectors * SECTOR;
    bench.boot();
  });
}

function use(ends, name, bytes) {
  const motion = ends.add(name, bytes);
  ends.order({ do: 'use', motion });
  return motion;
}

function runUntil(ends, holds) {
  for (let tick = 0; tick < 1500 && !holds(); tick++) ends.run(10);
  expect(holds()).toBe(true);
}
const untilSent = (ends, percent) => runUntil(ends, () => ends.sync.dances.progress.sending?.percent > percent);

/** Whether the device draws this act, as the desktop would, blinking or not. */
function draws({ screen }, act, state = 'idle', frame = 20) {
  const looks = [false, true].map((blinking) => ({ ...plainLook(state, frame), facing: 'right', blinking }));
  return looks.some((look) => showsPet(screen, paintPet(RIGS.lobster, look, 96, act)));
}

/** With no desktop. Says whether it then draws the act, at some time within a frame of `atMs`. */
function drawsAfterRestart(bench, act, atMs) {
  bench.boot().press('x').run(960);
  return Array.from({ length: 13 }, (_, step) => atMs - 5 * step).some((at) => draws(bench, { ...act, atMs: at }));
}

test.each(['usb', 'udp'])('by %s it plays a dance with its settings, paused and sought, and alone', (path) => {
  const ends = linked((ends) => {
    ends.plug(path === 'usb').bench.hasWifi = path === 'udp';
  }).press('x');
  const [upper, face] = [ends.add('upper', dance(1, 2)), ends.add('face', dance(1.5, 4))];
  const motion = use(ends, 'sway', dance(3));
  const layers = [
    { motion: upper, weight: 60, mask: 'upper' },
    { motion: face, weight: 100, mask: 'face' },
  ];
  ends.order({ do: 'unload', motion: upper });
  ends.order({ do: 'tune', motion, tuning: { speed: 50, offsets: { handL: [10, -70, 30] }, layers } }).run(1200);
  expect(ends.petSync.link.path).toBe(path);
  expect(ends.ask('status')).toContain('state: perform');

  const framesBefore = ends.bench.frameCount;
  expect(ends.run(1000).bench.frameCount - framesBefore).toBe(20);

  ends.order({ do: 'pause', motion }).order({ do: 'seek', motion, atMs: 1234 }).run(500);
  const { act } = ends.director;
  expect(act.layers.length).toBe(3);
  expect(ends.deviceSlot).toEqual({ name: 'sway', atMs: 1234, isPaused: true, isWhole: true });
  expect(draws(ends.bench, act)).toBe(true);
  expect(draws(ends.bench, { ...act, offsets: noAct().offsets })).toBe(false);
  expect(drawsAfterRestart(ends.bench, act, 500)).toBe(true);
});

test('after three minutes, with a drifting clock and late and lost packets, it is within 50 ms', () => {
  const ends = linked(({ bench }) => {
    bench.clockRate = 1.002;
  });
  const motion = use(ends, 'sway', dance(7));
  ends.order({ do: 'tune', motion, tuning: { speed: 150, offsets: {}, layers: [] } }).run(1000);
  let packets = 0;
  ends.air = () => (++packets % 7 === 0 ? [] : [[10, 120, 20, 60, 250][packets % 5]]);
  // SETUP is cheap to draw, and the playhead runs on under it.
  ends.press('s');
  const { lengthMs } = ends.director.playheads.of(0);
  const gapsMs = Array.from({ length: 60 }, () => {
    const { atMs } = ends.run(3000).deviceSlot;
    return wrap(atMs - ends.director.playheads.of(0).atMs + lengthMs / 2, lengthMs) - lengthMs / 2;
  });
  expect(Math.max(...gapsMs.map(Math.abs))).toBeLessThan(50);
});

test('the dance in use goes first, with its progress on the screen, and events do not wait', () => {
  const ends = linked().press('x');
  ends.add('first', noise(12, 1));
  untilSent(ends, 10);
  use(ends, 'second', noise(12, 2));
  runUntil(ends, () => ends.sync.dances.progress.sending?.id === 'second');
  untilSent(ends, 50);
  expect(showsText(ends.bench.screen, 'Receiving a motion')).toBe(true);
  expect(showsText(ends.press('c').bench.screen, 'Waiting its turn')).toBe(true);
  expect(showsText(ends.bench.screen, 'Receiving')).toBe(true);

  const { channel } = ends.petSync.link.connection;
  ends.pet.source.touch('feed');
  expect([channel.sent, channel.queued - channel.acked]).toEqual([channel.queued, MAX_IN_FLIGHT]);
  ends.run(2500);
  expect(showsText(ends.bench.screen, 'Receiving') || showsText(ends.bench.screen, 'Waiting')).toBe(false);
  expect(new Set(ends.bench.erasedAtMs).size).toBe(ends.bench.erasedAtMs.length);
});

test('a stand-in performs through a cut, the transfer goes on where it stopped, and nothing is stored twice', () => {
  const ends = linked().press('x');
  use(ends, 'long', noise(12, 1));
  untilSent(ends, 60);
  ends.air = () => [];
  expect(ends.run(3500).ask('status')).toContain('link: alone');
  const frame = frameAt(Number(/state: perform for (\d+)/.exec(ends.ask('status'))[1]));
  expect([frame, frame + 1].some((shown) => draws(ends.bench, noAct(), 'perform', shown))).toBe(true);
  expect(showsText(ends.press('c').bench.screen, 'Needs the computer')).toBe(true);
  ends.air = () => [0];
  expect(ends.run(2000).deviceSlot.isWhole).toBe(true);
  const erasures = ends.bench.erasedAtMs.length;
  expect(erasures).toBe(12 + 2);

  const writes = ends.bench.writes.length;
  ends.bench.boot();
  expect(ends.run(3000).ask('status')).toContain('link: Wi-Fi');
  expect([ends.bench.erasedAtMs.length, ends.bench.writes.length]).toEqual([erasures, writes]);
});

test('a power cut at any write leaves each dance whole or absent', () => {
  const ends = withRoomFor(3);
  const [old, fresh] = [dance(4), dance(4, 1)];
  const motion = use(ends, 'old', old);
  ends.run(1500);
  const cuts = [];
  ends.bench.onFlashWrite = (at) => {
    if (at >= FIRST_DANCE_AT || cuts.length % 5 === 0 || at % SECTOR === 0)
      cuts.push({ flash: Buffer.from(ends.bench.flash), records: new Map(ends.bench.records) });
  };
  use(ends, 'fresh', fresh);
  ends.run(1500);
  ends.bench.onFlashWrite(FIRST_DANCE_AT);

  const outcomes = cuts.map((storage) => {
    const bench = Object.assign(new BenchTop(), storage);
    const [, name, lack] = /^motion: (.*) at \d+ ms(.*)/m.exec(bench.boot().ask('status'));
    return name + lack;
  });
  expect(cuts.length).toBeGreaterThan(20);
  // Its name is stored last, and until then the motion is not known to be there.
  expect([...new Set(outcomes)]).toEqual([', not all here', 'fresh']);
  expect(drawsAfterRestart(ends.bench, ends.director.act, 1000)).toBe(true);
  // It took the room of the old one, which comes back when it is used.
  expect(ends.run(2000).order({ do: 'use', motion }).run(1000).deviceSlot).toMatchObject({
    name: 'old',
    isWhole: true,
  });
});

test('unloaded dances make room first, and with no room left both platforms say so', () => {
  const ends = withRoomFor(6).press('x');
  const declined = [];
  ends.sync.dances.on('declined', ({ id }, fault) => declined.push(`${id} ${fault}`));
  const [kept, dropped] = [ends.add('kept', noise(3, 1)), ends.add('dropped', noise(3, 2))];
  ends.run(1000).add('third', noise(3, 3));
  expect(showsText(ends.run(300).press('o').run(100).bench.screen, 'No room here')).toBe(true);
  expect(ends.sync.dances.progress).toEqual({ sending: null, declined: [{ id: 'third', fault: 'noRoom' }] });

  ends.order({ do: 'unload', motion: dropped }).run(1000);
  expect(showsText(ends.bench.screen, 'No room here')).toBe(false);
  expect(ends.sync.dances.progress.declined).toEqual([]);

  use(ends.press('esc'), 'huge', noise(7, 4));
  expect(showsText(ends.run(400).bench.screen, 'No room here for this motion')).toBe(true);
  expect(new Set(declined)).toEqual(new Set(['third noRoom', 'huge noRoom']));
  expect(ends.order({ do: 'use', motion: kept }).run(20).deviceSlot).toMatchObject({ name: 'kept', isWhole: true });
});

test.each([
  ['no partition', (bench) => Object.assign(bench, { flash: undefined }).boot(), 'noRoom', 'No room here'],
  ['a worn flash', (bench) => Object.assign(bench, { isFlashWorn: true }), 'unstored', 'Could not be stored'],
])('with %s it gives a dance up, and says so', (_, damage, fault, words) => {
  const ends = linked(({ bench }) => damage(bench));
  use(ends, 'sway', dance(2));
  expect(showsText(ends.run(800).press('c').run(100).bench.screen, words)).toBe(true);
  expect(ends.sync.dances.progress).toEqual({ sending: null, declined: [{ id: 'sway', fault }] });
});
