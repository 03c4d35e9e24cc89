// The real firmware, keeping itself on its saved networks.
import { beforeEach, expect, test } from 'vitest';
import { BenchTop } from '../testing/bench-top.ts';
import { showsText } from '../testing/lettering.ts';
import { loadProgram } from '../wasm/programs.ts';

const firmware = await loadProgram('simulator');
let bench;
beforeEach(() => {
  bench = new BenchTop(firmware);
});

function bootWith(network) {
  bench.records.set('network', Buffer.from(JSON.stringify(network)));
  return bench.boot();
}
const wifiLines = () => bench.serial.match(/^wifi: .*/gm);

test.each([
  ['Lighthouse', 4500, 'the password is probably wrong', 'The password is probably wrong.'],
  ['Attic 5G', 5000, 'not found; it may be out of range, or 5 GHz only', 'Not found. Is it 5 GHz only?'],
  ['Far pier', 15_000, 'no answer; try nearer the router', 'No answer. Try nearer the router.'],
])('a failure to join %s is explained, and the pet carries on', (ssid, afterMs, logged, shown) => {
  bootWith({ 'wifi.ssid': ssid }).run(afterMs + 200);
  expect(wifiLines()).toEqual([`wifi: joining "${ssid}"`, `wifi: cannot join "${ssid}": ${logged}`]);
  expect(showsText(bench.screen, shown)).toBe(true);
  expect(bench.press('space').ask('status')).toMatch(/^state: joy.*wifi: offline, next try in 5 s; cannot join/s);
  expect(showsText(bench.run(8000).screen, shown)).toBe(false);
});

test('the second network stands in for the first, and nothing is written', () => {
  bootWith({ 'wifi.ssid': 'Gone', 'wifi2.ssid': 'Lighthouse', 'wifi2.password': 'Keeper#42' }).run(7000);
  expect(wifiLines().slice(2)).toEqual(['wifi: joining "Lighthouse"', 'wifi: joined "Lighthouse" as 127.0.0.1']);
  expect(bench.writes).toEqual([]);
});

test('of two failures, the more telling one is shown', () => {
  bootWith({ 'wifi.ssid': 'Gone', 'wifi2.ssid': 'Lighthouse' }).run(10_000);
  expect(showsText(bench.screen, 'Cannot join Lighthouse')).toBe(true);
});

test('it backs off while its network is gone, and rejoins by itself', () => {
  bench.boot().hasWifi = false;
  const triedAtS: number[] = [];
  bench.onSerial = (bytes) => bytes.toString().includes('joining') && triedAtS.push(Math.round(bench.nowMs / 1000));
  bench.run(170_000).hasWifi = true;
  expect(wifiLines()).toContain('wifi: lost "Bench"');
  expect(bench.run(60_000).ask('status')).toContain('wifi: joined "Bench"');
  expect(triedAtS).toEqual([0, 10, 25, 50, 95, 160, 225]);
});

test('a scan in the middle of a join only delays it', () => {
  bootWith({ 'wifi.ssid': 'Lighthouse', 'wifi.password': 'Keeper#42' }).press('s', 'enter').run(3600);
  expect(wifiLines().at(-1)).toBe('wifi: joined "Lighthouse" as 127.0.0.1');
});
