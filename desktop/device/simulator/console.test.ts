// The real firmware's serial console.
import { beforeEach, expect, test } from 'vitest';
import { BenchTop } from '../../dev/testing/bench-top.ts';

let bench;
beforeEach(() => {
  bench = new BenchTop().boot();
});

test('help names every command', () => {
  expect(new Set(bench.ask('help').match(/^\w+/gm))).toEqual(
    new Set(['help', 'status', 'key', 'time', 'config', 'emit', 'trace', 'screenshot', 'reboot']),
  );
});

test('status tells of the pet, the network and the beacon', () => {
  expect(bench.run(490).ask('status')).toBe(`state: idle for 500 ms
mode: COMPANION
place: x 0.50, y 0.80, facing right
wifi: joined "Bench" as 127.0.0.1
beacons: 3 sent as device 4711
link: not paired
sessions: 0 running, 0 waiting
motion: none at 500 ms
last reset: power on
screen: home
`);
});

test("status has the last reset's cause, and the memory of a board that measures it", () => {
  bench.memory = { freeHeapBytes: 135_168, lowestHeapBytes: 79_872, spareStackBytes: 3904 };
  expect(bench.boot('watchdog').ask('status').split('\n').slice(-5)).toEqual([
    'last reset: the watchdog, after a hang',
    'heap: 135168 bytes free, lowest 79872',
    'stack: 3904 bytes spare',
    'screen: home',
    '',
  ]);
  expect(bench.boot('crash').ask('status')).toContain('last reset: a crash\n');
  expect(bench.boot('brownout').ask('status')).toContain('last reset: low voltage\n');
  bench.ask('reboot');
  expect(bench.ask('status')).toContain('last reset: asked for\n');
});

test('key presses a key by name or by sign, for as long as asked', () => {
  expect(bench.ask('key space')).toBe('key: space\n');
  expect(bench.beacon.st).toBe('joy');
  expect(bench.ask('key , 600')).toBe('key: left\n');
  expect(bench.run(1000).beacon.x).toBe(0.2);
});

test('the clock is unknown until it is set, and then runs past midnight', () => {
  expect(bench.ask('time')).toBe('time: --:--\n');
  expect(bench.ask('time 23:59:58')).toBe('time: 23:59\n');
  expect(bench.run(2000).ask('time')).toBe('time: 00:00\n');
});

test('emit makes an event happen, and trace tells of it and of each row that wins', () => {
  bench.ask('trace on');
  expect(bench.run(90).ask('emit ask')).toBe(`event: ask
{"msg":"trace","at":100,"event":"ask","session":127}
{"msg":"trace","at":100,"state":"wait","row":10}
`);
  expect([bench.ask('trace off'), bench.ask('emit answer'), bench.beacon.st]).toEqual([
    'trace: off\n',
    'event: answer\n',
    'think',
  ]);
});

test('a new device has no network until one is typed, and keeps it across a restart', () => {
  bench.records.clear();
  bench.packets = [];
  expect(bench.boot().run(1000).packets).toEqual([]);
  expect(bench.serial).toContain('wifi: off; set it with config wifi.ssid');

  bench.accessPoints = [{ ssid: 'Café "猫" 2.4', password: ' open sesame ', signalDbm: -50, joinMs: 0 }];
  bench.ask('config wifi.ssid Café "猫" 2.4');
  expect(bench.ask('config wifi.password " open sesame "')).toContain('wifi: joined "Café \\"猫\\" 2.4"');
  expect(JSON.parse(bench.records.get('network'))).toMatchObject({
    'wifi.ssid': 'Café "猫" 2.4',
    'wifi.password': ' open sesame ',
  });
  expect(bench.boot().ask('status')).toContain('joined "Café');
});

test('a password is never printed or sent, even in a mistyped command', () => {
  const lines = [
    'config wifi.password hunter2',
    'config',
    'config wifi.password',
    'status',
    'confg wifi.password hunter2',
    'config hunter2',
    `config wifi.password ${'hunter2'.repeat(10)}`,
  ];
  const output = lines.map((line) => bench.ask(line)).join('') + JSON.stringify(bench.run(400).packets);
  expect(output).toContain('wifi.password = (hidden)');
  expect(output).not.toContain('hunter2');
});

test('a setting applies at once and survives a restart', () => {
  expect(bench.ask('config sleep.deviceMs 2000')).toBe('sleep.deviceMs = 2000\n');
  expect(bench.run(2000).beacon.st).toBe('sleep');
  expect(bench.boot().ask('config sleep.deviceMs')).toBe('sleep.deviceMs = 2000\n');
});

test.each([
  ['dance', 'no such command'],
  ['key meta', 'no such key; the keys are esc 1 2'],
  ['key left forever', 'a key can be held for 1 to 60000 ms'],
  ['emit dance', 'no such event; the events are session-start'],
  ['trace', 'trace takes on or off'],
  ['key fn+', 'no such key'],
  ['time 24:00', 'time takes 00:00 to 23:59'],
  ['time 7:30', 'time takes 00:00 to 23:59'],
  ['config character otter', 'character takes one of lobster whale\n'],
  ['config colour red', 'no such key; config lists them'],
  ['config sleep.deviceMs 999', 'sleep.deviceMs takes a whole number from 1000 to 86400000'],
  ['config follow yes', 'follow takes true or false'],
  ['config language fr', 'language takes one of en, zh'],
  [`config wifi.ssid ${'猫'.repeat(11)}`, 'wifi.ssid takes at most 32 bytes of UTF-8'],
  [Buffer.from('config wifi.ssid caf\xe9', 'latin1'), 'wifi.ssid takes at most 32 bytes of UTF-8'],
  ['config beacon.target 192.0.2.256', 'beacon.target takes an IPv4 address'],
  [`config wifi.ssid ${'x'.repeat(2000)}`, 'a line takes at most 1400 bytes'],
])('bad input is refused with its cause, and changes nothing (%#)', (line, cause) => {
  const before = bench.ask('config');
  expect(bench.ask(line)).toContain(`error: ${cause}`);
  expect(bench.ask('config')).toBe(before);
  expect([...bench.records.keys()]).toEqual(['network']);
});

test("a terminal's line ends and backspaces are understood", () => {
  bench.serial = '';
  bench.device.type('  key 猫\x7fspacf\be \r\nkey a\r');
  expect(bench.run(50).serial).toBe('key: space\nkey: a\n');
});

test('a change that cannot be stored is not made', () => {
  bench.canSave = false;
  expect(bench.ask('config size 3')).toBe('error: the storage refused the change\n');
  expect(bench.ask('config size')).toBe('size = 2\n');
});

test('a damaged record is reported and left alone', () => {
  bench.records.set('settings', Buffer.from('{"size":'));
  expect(bench.boot().serial).toContain('error: the stored settings cannot be read');
  expect(bench.records.get('settings').toString()).toBe('{"size":');
});

test('reboot answers first, and does not wait long for a reader', () => {
  expect(bench.ask('reboot')).toBe('rebooting\n');
  expect(bench.run(10).serial).toContain('Twinpet. Type help');
  bench.isSerialRead = false;
  bench.ask('reboot');
  expect([400, 100].map((ms) => bench.run(ms).restarts)).toEqual([1, 2]);
});

test('the pet lives on while nobody reads the port', () => {
  bench.isSerialRead = false;
  for (let count = 0; count < 50; count++) bench.ask('config');
  bench.ask('key space');
  expect(bench.beacon.st).toBe('joy');
  bench.isSerialRead = true;
  expect(bench.run(10).ask('key a')).toBe('key: a\n');
});
