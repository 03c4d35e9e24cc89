import { beforeEach, describe, expect, test } from 'vitest';
import { BenchTop } from '../dev/testing/bench-top.ts';
import { Desk } from '../dev/testing/desk.ts';
import { EXAMPLE_BEACON } from '../dev/testing/packets.ts';

let desk;
beforeEach(() => {
  desk = new Desk();
});

const stateOf = ({ pet }) => pet.status().state;

describe('while a device is heard', () => {
  test('it leads', () => {
    desk.hear(EXAMPLE_BEACON);
    expect(JSON.stringify(desk.pet.status())).toBe(
      '{"leader":"device","state":"idle","frame":1,"mode":"COMPANION","x":0.5,"y":0.8,"facing":"right","weather":"rain","temperature":22.3}',
    );
  });

  test.each(['idle', 'joy', 'sleep', 'talk', 'stretch', 'look', 'idle'].map((state, s) => [s, state]))(
    's = %i shows %s',
    (s, state) => {
      desk.hear({ s });
      expect(stateOf(desk)).toBe(state);
    },
  );

  test("a ClawPuter's frame is held, and wrapped to the clip", () => {
    desk.hear({ f: 48 * 1000 + 3 });
    expect(desk.wait(1000).pet.status().frame).toBe(3);
  });

  test('our own device is shown in its exact state, at 12 frames a second between beacons', () => {
    desk.hear({ s: 4, f: 6, st: 'wake', ms: 500 });
    expect(desk.wait(500).pet.status()).toMatchObject({ state: 'wake', frame: 12 });
  });

  test('the desktop makes no choices of its own', () => {
    const seen = new Set();
    for (let second = 0; second < 300; second++) {
      desk.hear({ d: 1 });
      seen.add(JSON.stringify(desk.wait(1000).pet.status()));
    }
    expect([...seen].map((line) => JSON.parse(line))).toMatchObject([{ state: 'idle', facing: 'left', x: 0.5 }]);
  });

  test('the pet dresses for its weather, or for one that it previews, which is not reported as the weather', () => {
    const worn = [-1, 0, 1, 2, 3, 4, 5, 6, 7].map((w) => desk.hear({ w }) && desk.pet.source.look().accessory);
    expect(worn.join(' ')).toBe('none sunglasses sunglasses scarf scarf umbrella umbrella hat umbrella');
    desk.hear({ v: 6 });
    expect([desk.pet.source.look().accessory, desk.pet.status().weather]).toEqual(['hat', null]);
    expect(desk.wait(3000).pet.source.look().accessory).toBe('none');
  });

  test('a device that wakes goes straight to its new state', () => {
    desk.wait(1000, { s: 2 });
    expect(stateOf(desk.wait(100, { s: 1 }))).toBe('joy');
  });

  test("the desktop's own reactions show over it, and then give way", () => {
    desk.wait(200, { s: 2 });
    desk.pet.source.touch('feed');
    const states = [1400, 200, 2800, 200].map((ms) => stateOf(desk.wait(ms, { s: 2 })));
    expect(states).toEqual(['eat', 'wake', 'wake', 'sleep']);
    expect(desk.pet.status().leader).toBe('device');
  });

  test('the firmware is mirrored exactly, through a pat, strolls, sleep and waking', () => {
    const bench = new BenchTop().boot();
    const states = new Set();
    bench.ask('config sleep.deviceMs 50000');
    for (let ms = 0; ms < 60_000; ms += 10) {
      if (ms === 1000 || ms === 54_000) bench.device.type('key space\n');
      bench.run(10);
      desk.wait(10);
      for (const { text } of bench.packets.splice(0)) {
        desk.hear(text);
        const { st, f, d, p } = JSON.parse(text);
        expect(desk.pet.source.look()).toMatchObject({ state: st, frame: f, facing: d ? 'left' : 'right' });
        expect(desk.pet.source.look().heartsFrame >= 0).toBe(p > 0);
        states.add(st);
      }
    }
    expect([...states]).toEqual(expect.arrayContaining(['idle', 'joy', 'walk', 'sleep', 'wake']));
  });
});

describe('which beacons count', () => {
  const ours = (keys) => ({ id: 7, b: 1, ...keys });

  test('a late one does not move the pet back, and a duplicate is no fault', () => {
    const taken = [ours({ n: 5, s: 1 }), ours({ n: 5, s: 1 }), ours({ n: 4, s: 2, x: 0 })].map((keys) =>
      desk.hear(keys),
    );
    expect(taken).toEqual([true, true, false]);
    expect(desk.pet.status()).toMatchObject({ state: 'joy', x: 0.5 });
  });

  test('a rebooted device is followed at once, and stragglers from before are not', () => {
    desk.hear(ours({ n: 900, s: 2 }));
    desk.hear(ours({ b: 2, n: 1, s: 1 }));
    desk.hear(ours({ n: 901, s: 2 }));
    expect(stateOf(desk)).toBe('joy');
  });

  test.each([
    ['by id', [{ id: 1 }, '192.0.2.1'], [{ id: 2 }, '192.0.2.1']],
    ['by address', [{}, '192.0.2.1'], [{}, '192.0.2.2']],
  ])('the first device, told apart %s, is kept until it falls silent', (_, [first, firstAt], [second, secondAt]) => {
    desk.hear({ ...first, s: 2 }, firstAt);
    desk.wait(2999).hear({ ...second, s: 1 }, secondAt);
    expect(stateOf(desk)).toBe('sleep');
    desk.wait(1).hear({ ...second, s: 1 }, secondAt);
    expect(stateOf(desk)).toBe('joy');
  });

  test('a device that gets a new address is still itself', () => {
    desk.hear(ours({ n: 1 }), '192.0.2.1');
    expect(desk.hear(ours({ n: 2 }), '192.0.2.9')).toBe(true);
  });
});

describe('after three seconds of silence', () => {
  test('the desktop leads, with no jump', () => {
    desk.hear({ st: 'idle', ms: 100, d: 1, x: 0.1, y: 0.2, w: 6, t: -3.5, m: 'CHAT' });
    const before = desk.wait(2999).pet.status();
    expect(before).toMatchObject({ leader: 'device', frame: 37, facing: 'left', weather: 'snow', temperature: -3.5 });
    expect(desk.wait(1).pet.status()).toEqual({ ...before, leader: 'desktop', mode: 'COMPANION' });
  });

  test('a sleeping pet sleeps on, though the desktop would have let it stay up longer', () => {
    desk.hear({ s: 2 });
    expect([3000, 1000, 60_000].map((ms) => stateOf(desk.wait(ms)))).toEqual(['sleep', 'sleep', 'sleep']);
  });

  test("what rested on the device's facts ends", () => {
    desk.hear({ s: 3 });
    expect(stateOf(desk.wait(3000))).toBe('idle');
  });

  test('the pet sleeps 60 s later', () => {
    desk = new Desk({ strolls: false });
    desk.hear();
    expect(stateOf(desk.wait(62_900))).not.toBe('sleep');
    expect(stateOf(desk.wait(100))).toBe('sleep');
  });

  test('its weather is kept for two hours', () => {
    desk.hear(EXAMPLE_BEACON);
    desk.pet.advance(7_199_999);
    expect(desk.pet.status().weather).toBe('rain');
    expect(desk.wait(1).pet.status()).toMatchObject({ weather: null, temperature: null });
  });
});
