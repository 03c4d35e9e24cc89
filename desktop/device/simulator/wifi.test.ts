// The real firmware, keeping itself on its saved networks.
import { beforeEach, expect, test } from 'vitest';
import { BenchTop } from '../../dev/testing/bench-top.ts';
import { showsText } from '../../dev/testing/lettering.ts';

let bench;
beforeEach(() => {
  bench = new BenchTop();
});

const bootWith = (network) => bench.store('network', network).boot();
const wifiLines = () => bench.serial.match(/^wifi: .*/gm);

test.each([
  ['Lighthouse', 4500, 'the password is probably wrong', 'The password is probably wrong.'],
  ['Attic 5G', 7000, 'not found; it may be out of range, or 5 GHz only', 'Not found. Is it 5 GHz only?'],
  ['Far pier', 15_000, 'no answer; try nearer the router', 'No answer. Try nearer the router.'],
])('a failure to join %s is explained, and the pet carries on', (ssid, afterMs, logged, shown) => {
  bootWith({ 'wifi.ssid': ssid }).run(afterMs + 200);
  expect(wifiLines()).toEqual([`wifi: joining "${ssid}"`, `wifi: cannot join "${ssid}": ${logged}`]);
  expect(showsText(bench.screen, shown)).toBe(true);
  expect(bench.press('space').ask('status')).toMatch(/^state: joy.*wifi: offline, next try in 5 s; cannot join/s);
  expect(showsText(bench.run(8000).screen, shown)).toBe(false);
});

test.each([
  [{ fault: 'old security' }, 'it uses WEP or WPA1; set the router to WPA2 or WPA3', 'WEP/WPA1 is too old. Use WPA2.'],
  [
    { fault: 'enterprise' },
    'it wants a user name (802.1X), which is not supported',
    'Enterprise Wi-Fi is not supported.',
  ],
  [{ password: '' }, 'the password is probably wrong', 'The password is probably wrong.'],
])('a network that the radio passes over for %o is not called missing', (security, logged, shown) => {
  bench.accessPoints = [{ ssid: 'Mill', password: 'grindstone', signalDbm: -40, joinMs: 0, ...security }];
  bootWith({ 'wifi.ssid': 'Mill', 'wifi.password': 'grindstone' }).run(7200);
  expect(wifiLines()).toEqual(['wifi: joining "Mill"', `wifi: cannot join "Mill": ${logged}`]);
  expect(showsText(bench.screen, shown)).toBe(true);
});

test('SETUP marks a WEP or WPA1 network in its list, and names the cause if it is tried', () => {
  bench.accessPoints.push({ ssid: 'Mill', password: 'grind', signalDbm: -20, joinMs: 0, fault: 'old security' });
  expect(showsText(bench.boot().press('s', 'enter').run(2300).screen, 'unsupported')).toBe(true);
  bench.press('enter').write('grind').press('enter').run(7300);
  expect(showsText(bench.screen, 'WEP/WPA1 is too old. Use WPA2.')).toBe(true);
});

test('the second network stands in for the first, and nothing is written', () => {
  bootWith({ 'wifi.ssid': 'Gone', 'wifi2.ssid': 'Lighthouse', 'wifi2.password': 'Keeper#42' }).run(9000);
  expect(wifiLines().slice(2)).toEqual(['wifi: joining "Lighthouse"', 'wifi: joined "Lighthouse" as 127.0.0.1']);
  expect(bench.writes).toEqual([]);
});

test('of two failures, the more telling one is shown', () => {
  bootWith({ 'wifi.ssid': 'Gone', 'wifi2.ssid': 'Lighthouse' }).run(12_000);
  expect(showsText(bench.screen, 'Cannot join Lighthouse')).toBe(true);
});

test('it backs off while its network is gone, and rejoins by itself', () => {
  bench.boot().hasWifi = false;
  const triedAtS: number[] = [];
  bench.onSerial = (bytes) => bytes.toString().includes('joining') && triedAtS.push(Math.round(bench.nowMs / 1000));
  bench.run(180_000).hasWifi = true;
  expect(wifiLines()).toContain('wifi: lost "Bench"');
  expect(bench.run(60_000).ask('status')).toContain('wifi: joined "Bench"');
  expect(triedAtS).toEqual([0, 12, 29, 56, 103, 170, 237]);
});

test('a scan in the middle of a join only delays it', () => {
  bootWith({ 'wifi.ssid': 'Lighthouse', 'wifi.password': 'Keeper#42' }).press('s', 'enter').run(3600);
  expect(wifiLines().at(-1)).toBe('wifi: joined "Lighthouse" as 127.0.0.1');
});
