// The real firmware's stored records.
import { beforeEach, expect, test } from 'vitest';
import { BenchTop } from '../../dev/testing/bench-top.ts';

let bench;
beforeEach(() => {
  bench = new BenchTop();
});

const store = (name, text) => bench.records.set(name, Buffer.from(text));

/** The storage after a cut at each byte of each write of a command, with and without the old bytes behind the new. */
function* cutsOf(command) {
  const records = new Map(bench.records);
  bench.writes = [];
  bench.ask(command);
  for (const { name, record } of [...bench.writes]) {
    for (let length = 0; length < record.length; length++) {
      const start = record.subarray(0, length);
      yield new Map(records).set(name, start);
      yield new Map(records).set(name, Buffer.concat([start, records.get(name).subarray(length)]));
    }
    records.set(name, record);
  }
}

function bootedWith(records) {
  return Object.assign(new BenchTop(), { records }).boot();
}

test('the copies are written in turn, and not at all when nothing changes', () => {
  bench.boot();
  for (const volume of [40, 10, 20, 20, 30]) bench.ask(`config volume ${volume}`);
  expect(bench.writes.map(({ name }) => name)).toEqual(['preferences', 'preferences-b', 'preferences']);
  expect(bench.copiesOf('preferences')).toEqual([
    '{"version":1,"brightness":80,"volume":30,"mute":false,"count":3}',
    '{"version":1,"brightness":80,"volume":20,"mute":false,"count":2}',
  ]);
  expect(bench.boot().writes).toHaveLength(3);
});

test('a power cut at any byte leaves the value from before or after', () => {
  bench.boot();
  for (const volume of [11, 22]) bench.ask(`config volume ${volume}`);
  const found = [...cutsOf('config volume 33')].map((records) => bootedWith(records).ask('config volume'));
  expect(new Set(found)).toEqual(new Set(['volume = 22\n', 'volume = 33\n']));
}, 60_000);

test('after a power cut at any byte, a password is either still in use or in neither copy', () => {
  bench.boot().ask('config wifi.password hunter2');
  const found = [...cutsOf('config wifi.password ""')].map((records) => {
    const after = bootedWith(records);
    const isStored = after.copiesOf('network').join().includes('er2');
    return `${after.ask('config wifi.ssid')}${after.ask('config wifi.password')}stored: ${isStored}`;
  });
  expect(new Set(found)).toEqual(
    new Set([
      'wifi.ssid = "Bench"\nwifi.password = (hidden)\nstored: true',
      'wifi.ssid = "Bench"\nwifi.password = (none)\nstored: false',
    ]),
  );
}, 60_000);

test('a record with no version loads whole, and is spared by the first write', () => {
  store('settings', '{"size":3,"language":"zh","name":"Pip"}');
  bench.boot().ask('config opacity 50');
  expect(bench.writes.map(({ name }) => name)).toEqual(['setting-edits', 'settings-b']);
  expect(bench.boot().ask('config')).toMatch(/size = 3\nopacity = 50\n.*language = "zh".*name = "Pip"/s);
});

test.each([
  ['{"version":2,"language":"fr","hats":[1],"size":3,"count":5}', 3],
  [`{"version":2,"size":3,"story":"${'x'.repeat(2000)}"}`, 2],
])('a newer record is read as far as it can be, and never overwritten (%#)', (record, size) => {
  store('settings-b', record);
  expect(bench.boot().serial).toContain('warning: the stored settings came from newer firmware');
  expect(bench.ask('config size 4')).toBe('error: newer firmware stored this; flash that again, or reset in SETUP\n');
  expect([bench.ask('config size'), bench.writes]).toEqual([`size = ${size}\n`, []]);
});

test('the longest network record fits', () => {
  bench.boot();
  for (const wifi of ['wifi', 'wifi2']) {
    bench.ask(`config ${wifi}.ssid ${'\x01'.repeat(32)}`);
    bench.ask(`config ${wifi}.password ${'\x01'.repeat(64)}`);
  }
  expect(bench.boot().ask('config wifi2.password')).toBe('wifi2.password = (hidden)\n');
});
