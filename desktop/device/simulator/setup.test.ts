// The real firmware, in SETUP mode.
import { beforeEach, expect, test } from 'vitest';
import { SETUP_PHRASES } from '../../../shared/ui/phrases/setup-phrases.ts';
import { BenchTop } from '../../dev/testing/bench-top.ts';
import { misfitsAmong, showsText } from '../../dev/testing/lettering.ts';

let bench;
beforeEach(() => {
  bench = new BenchTop();
});

const ROWS = ['wifi', 'saved', 'target', 'brightness', 'volume', 'language', 'weather', 'unpair', 'reset'];
const KEY = '0123456789abcdef'.repeat(4);

const goTo = (row) => bench.boot().press('s', ...Array(ROWS.indexOf(row)).fill('down'));
const shows = (text) => showsText(bench.run(250).screen, text);
const saved = () => bench.ask('config').match(/(?<=ssid = ).*/g);
const scanned = () => goTo('wifi').press('enter').run(2100);
const lighthouse = () => scanned().press('down', 'down', 'enter');

test('S opens it and Esc leaves, which the beacon tells at once', () => {
  bench.boot().run(50).press('s');
  expect([bench.packets.at(-1).atMs, bench.beacon.m]).toEqual([60, 'SETUP']);
  bench.press('esc');
  expect([bench.packets.at(-1).atMs, bench.beacon.m]).toEqual([100, 'COMPANION']);
});

test('its keys do not reach the pet, which lives on, and it closes after two minutes', () => {
  bench.boot().press('s', 'left', 'space', 'm');
  expect(bench.run(200).beacon).toMatchObject({ st: 'idle', x: 0.5, d: 0 });
  expect(bench.run(119_000).beacon).toMatchObject({ m: 'SETUP', st: 'sleep' });
  expect([bench.backlight, bench.writes]).toEqual([80, []]);
  expect(bench.run(1000).beacon.m).toBe('COMPANION');
});

test('a joined network becomes the first, and the former first the second', () => {
  lighthouse().write('Keeper#43').press('backspace').write('2').press('enter').run(1600);
  expect(shows('Joined and saved.')).toBe(true);
  expect(saved()).toEqual(['"Lighthouse"', '"Bench"']);
  bench.press('enter', 'enter').run(2100).press('enter');
  expect(saved()).toEqual(['"Bench"', '"Lighthouse"']);
});

test('a wrong password is explained, loses nothing, and can be typed again', () => {
  lighthouse().write('keeper').press('enter').run(4600);
  expect(shows('The password is probably wrong.')).toBe(true);
  expect(bench.ask('status')).toContain('joined "Bench"');
  expect(bench.writes).toEqual([]);
  expect(bench.press('enter').write('Keeper#42').press('enter').run(1600).serial).toContain('joined "Lighthouse"');
});

test('two passwords of one length look the same, on the screen and on the console', () => {
  const [first, second] = [
    ['a', 'shift+1'],
    ['shift+w', '7'],
  ].map((keys) => {
    lighthouse();
    return [keys.map((key) => bench.ask(`key ${key}`)), bench.run(250).screen.pixels.join()];
  });
  expect(first).toEqual(second);
});

test.each(["`1234567890-=qwertyuiop[]\\asdfghjkl;'zxcvbnm,./ ", '~!@#$%^&*()_+QWERTYUIOP{}|ASDFGHJKL:"ZXCVBNM<>?'])(
  'a hidden network is joined by name, with the password %s',
  (password) => {
    bench.accessPoints.push({ ssid: 'My Den', password, signalDbm: -50, joinMs: 100, isHidden: true });
    scanned().press('up', 'up', 'enter').write('My Den').press('enter').write(password).press('enter').run(200);
    expect(saved()).toEqual(['"My Den"', '"Bench"']);
  },
);

test("the console's Shift holds for one key only", () => {
  scanned().press('up', 'up', 'enter');
  for (const key of ['shift+a', 'b', 'shift+3']) bench.ask(`key ${key}`);
  expect(shows('Ab#')).toBe(true);
});

test('a forgotten network is in neither copy, and the second takes over', () => {
  lighthouse().write('Keeper#42').press('enter').run(1600).press('enter', 'down', 'enter', 'enter').run(500).press('y');
  expect(saved()).toEqual(['"Bench"', '""']);
  expect(bench.copiesOf('network').join()).not.toMatch(/Keeper|Lighthouse/);
  expect(bench.ask('status')).toContain('joined "Bench"');
});

test('the target must be an address', () => {
  goTo('target').press('enter').write('192.0.2').press('enter');
  expect(shows('Type an address such as 192.0.2.7.')).toBe(true);
  expect(bench.write('.9').press('enter').run(200).packets.at(-1).to).toBe('192.0.2.9:19820');
});

test('brightness, volume and language apply at once and are kept', () => {
  goTo('brightness').press(...Array(9).fill('left'), 'down', 'right', 'down', 'enter');
  expect([bench.backlight, bench.tones[0].volumePercent, shows('简体中文')]).toEqual([10, 50, true]);
  expect(bench.boot().ask('config')).toMatch(/brightness = 10\nvolume = 50\n.*language = "zh"/s);
});

test('a change that cannot be stored says so', () => {
  bench.canSave = false;
  goTo('volume').press('right');
  expect(shows('The change could not be saved.')).toBe(true);
});

test('unpairing needs a Y, and leaves the key in neither copy', () => {
  bench.records.set('pairing', Buffer.from(`{"key":"${KEY}"}`));
  goTo('unpair').press('enter', 'enter', 'esc');
  expect([shows('not paired'), bench.writes]).toEqual([false, []]);
  expect(bench.ask('config') + bench.ask('config key') + bench.ask('config key 00')).not.toMatch(/^key|0123/m);
  bench.press('enter').run(500).press('y');
  expect(shows('not paired')).toBe(true);
  expect(bench.copiesOf('pairing')).toEqual(['{"version":1,"key":"","count":2}', '{"version":1,"key":"","count":1}']);
});

test('reset empties every record, even a newer one, and restarts', () => {
  bench.records.set('pairing', Buffer.from(`{"version":2,"key":"${KEY}"}`));
  bench.records.set('scene', Buffer.from('{"version":2}'));
  bench.boot().ask('config name Pip');
  goTo('reset').press('enter').run(500).press('y');
  expect(bench.restarts).toBe(1);
  expect(bench.records.size).toBe(16);
  for (const record of bench.records.values()) expect(record.toString()).toMatch(/^\{"version":1,"count":\d\}$/);
});

test('every phrase fits the screen, and the font has all of its glyphs', () => {
  const lines = Object.values(SETUP_PHRASES)
    .flatMap(Object.values)
    .flatMap((phrase) => phrase.split('\n'));
  expect(misfitsAmong(lines, 224)).toEqual([]);
});
