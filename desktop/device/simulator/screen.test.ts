// The real firmware's screen.
import { describe, expect, test } from 'vitest';
import { RIGS } from '../../../shared/characters/rigs.ts';
import { plainLook } from '../../../shared/pet/look.ts';
import { WEATHERS } from '../../../shared/spec/weather.ts';
import { paintPack, paintPet } from '../../base/picture/paint.ts';
import { BenchTop, showsPet } from '../../dev/testing/bench-top.ts';
import { showsText } from '../../dev/testing/lettering.ts';
import { samplePack } from '../../dev/testing/sample-pack.ts';
import { flashWith } from './flash.ts';

const pack = await samplePack();

function typedOn(lines, bench = new BenchTop()) {
  bench.boot();
  for (const line of lines) bench.ask(line);
  return bench.run(120);
}

const JOY = { ...plainLook('joy', 8), facing: 'right', heartsFrame: 8 };
const patted = (bench) => bench.ask('key space') && bench.run(700).screen;

describe('the pet', () => {
  test.each(['lobster', 'whale'])('has the very pixels that the desktop draws for the %s', (id) => {
    expect(showsPet(patted(typedOn([`config character ${id}`])), paintPet(RIGS[id], JOY, 96))).toBe(true);
  });

  test('can be a sprite character from the flash', () => {
    const bench = typedOn(['config character blob'], Object.assign(new BenchTop(), { flash: flashWith(pack) }));
    expect(showsPet(patted(bench), paintPack(pack, JOY, 96))).toBe(true);
    expect(showsPet(bench.screen, paintPet(RIGS.lobster, JOY, 96))).toBe(false);
  });

  test.each([
    ['there is no data partition', () => undefined],
    ['the pack is cut off', () => flashWith(pack).subarray(0, -200)],
  ])('is the lobster when %s', (_, flash) => {
    const bench = Object.assign(new BenchTop(), { flash: flash() });
    bench.records.set('settings', Buffer.from('{"character":"blob"}'));
    expect(showsPet(patted(typedOn([], bench)), paintPet(RIGS.lobster, JOY, 96))).toBe(true);
  });
});

describe('the bar', () => {
  test.each(['小龙虾', 'さくら桜子', 'Zoë Łęcka', 'Дарья'])('shows the name %s', (name) => {
    expect(showsText(typedOn([]).screen, name)).toBe(false);
    expect(showsText(typedOn([`config name ${name}`]).screen, name)).toBe(true);
  });

  test('shows the time, or that it is unknown', () => {
    expect(showsText(typedOn([]).screen, '--:--')).toBe(true);
    expect(showsText(typedOn(['time 07:05']).screen, '07:05')).toBe(true);
  });

  test('shows the link and the battery', () => {
    const corner = (changes) =>
      typedOn([], Object.assign(new BenchTop(), changes))
        .screen.pixels.filter((_, at) => at < 15 * 240 && at % 240 > 200)
        .join();
    const changes = [
      {},
      { hasWifi: false },
      { records: new Map() },
      { batteryPercent: 55 },
      { batteryPercent: 5 },
      { batteryPercent: -1 },
    ];
    expect(new Set(changes.map(corner)).size).toBe(changes.length);
  });
});

describe('help', () => {
  test('a greeting points to H, which shows the keys until any key is pressed', () => {
    const bench = typedOn([]);
    expect(showsText(bench.screen, 'Hello!')).toBe(true);
    expect(showsText(bench.run(4000).screen, 'Hello!')).toBe(false);
    bench.ask('key h');
    expect(showsText(bench.run(120).screen, 'Fn+W: preview weathers')).toBe(true);
    bench.ask('key q');
    expect(showsText(bench.run(120).screen, 'Fn+W')).toBe(false);
  });

  test('is also in Chinese', () => {
    expect(showsText(typedOn(['config language zh', 'key h']).screen, '空格、回车：摸摸它')).toBe(true);
  });
});

describe('the scene', () => {
  test('Fn+W steps through the weathers, and the beacon never passes one off as real', () => {
    const bench = typedOn(['key w']);
    for (const [code, weather] of WEATHERS.slice(1).entries()) {
      bench.ask('key fn+w');
      expect(bench.beacon).toMatchObject({ w: -1, v: code });
      expect(bench.beacon).not.toHaveProperty('t');
      expect(showsText(bench.run(120).screen, `Preview: ${weather}`), weather).toBe(true);
    }
    bench.ask('key fn+w');
    expect(bench.beacon).not.toHaveProperty('v');
  });

  test('a preview dresses the pet, and ends after 20 s', () => {
    const bench = typedOn(['key fn+w']);
    expect(showsPet(patted(bench), paintPet(RIGS.lobster, { ...JOY, accessory: 'sunglasses' }, 96))).toBe(true);
    expect([19_000, 200].map((ms) => bench.run(ms).beacon.v)).toEqual([0, undefined]);
  });
});
