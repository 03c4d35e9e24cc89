// The real firmware, in companion mode.
import { describe, expect, test } from 'vitest';
import { BenchTop } from '../../dev/testing/bench-top.ts';

const booted = (nowMs) => new BenchTop(nowMs).boot();

function tap(bench, key) {
  bench.device.setKey(key, true);
  bench.device.setKey(key, false);
  return bench.run(10);
}

describe('the beacon', () => {
  test("is broadcast every 200 ms, with ClawPuter's keys first", () => {
    const { packets } = booted().run(1000);
    expect(packets.map(({ atMs }) => atMs)).toEqual([0, 200, 400, 600, 800, 1000]);
    expect(packets[1].to).toBe('255.255.255.255:19820');
    expect(packets[1].text).toMatch(
      /^\{"s":0,"f":2,"m":"COMPANION","x":0\.50,"y":0\.80,"d":0,"w":-1,"st":"idle","ms":200,"id":4711,"b":2,"n":2,/,
    );
  });

  test('goes at once when the state or the facing changes', () => {
    const bench = booted().run(50);
    expect(tap(bench, 'space').packets.at(-1).atMs).toBe(60);
    expect(tap(bench, 'left').packets.at(-1).atMs).toBe(70);
    expect(bench.beacon).toMatchObject({ s: 1, d: 1 });
  });

  test('also goes to a set address', () => {
    const bench = booted();
    bench.ask('config beacon.target 192.0.2.7');
    const [broadcast, unicast] = bench.run(200).packets.slice(-2);
    expect(unicast).toEqual({ ...broadcast, to: '192.0.2.7:19820' });
  });

  test('waits for Wi-Fi while the pet lives on, and resumes by itself', () => {
    const bench = booted();
    bench.hasWifi = false;
    expect(tap(bench, 'space').run(1000).packets).toHaveLength(1);
    bench.hasWifi = true;
    expect(bench.run(10).beacon).toMatchObject({ st: 'joy', ms: 1010 });
  });

  test('keeps its id but changes its boot number after a restart', () => {
    const bench = booted().run(1000);
    expect(bench.boot().beacon).toMatchObject({ id: 4711, b: 20, n: 1 });
  });
});

describe('the keys', () => {
  test.each(['space', 'enter'])('%s pets it for 1.6 s', (key) => {
    const bench = tap(booted(), key);
    expect([1590, 10].map((ms) => bench.run(ms).beacon.st)).toEqual(['joy', 'idle']);
  });

  test.each([
    ['left', { x: 0.3, y: 0.8, d: 1 }],
    ['right', { x: 0.7, y: 0.8, d: 0 }],
    ['up', { x: 0.5, y: 0.6 }],
    ['down', { x: 0.5, y: 1 }],
  ])('%s walks it while held', (key, expected) => {
    const bench = booted();
    bench.device.setKey(key, true);
    expect(bench.run(400).beacon.st).toBe('walk');
    bench.device.setKey(key, false);
    expect(bench.run(1000).beacon).toMatchObject({ ...expected, st: 'idle' });
    expect(bench.beacon.k).toBeGreaterThan(0);
  });

  test.each([0, 2 ** 32 - 15_000])('it sleeps after 30 s, starting from %i on the clock', (nowMs) => {
    const bench = booted(nowMs);
    expect(bench.run(29_990).beacon.s).not.toBe(2);
    expect(bench.run(10).beacon).toMatchObject({ s: 2, st: 'sleep' });
  });

  test('any key wakes it, and Space adds hearts at once and joy afterwards', () => {
    expect(tap(booted().run(31_000), 'q').beacon).toMatchObject({ st: 'wake', p: 0 });
    const bench = tap(booted().run(31_000), 'space');
    expect(bench.beacon).toMatchObject({ st: 'wake', p: 1600 });
    expect([3000, 1590].map((ms) => bench.run(ms).beacon.st)).toEqual(['joy', 'joy']);
  });
});
