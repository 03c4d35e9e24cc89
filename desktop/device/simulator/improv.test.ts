// The real firmware against the real Improv client.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { BenchTop } from '../../dev/testing/bench-top.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';

// It is published for bundlers: Node cannot follow its imports.
const entryPoints = ['improv-wifi-serial-sdk/dist/serial.js'];
const { outputFiles } = await build({
  entryPoints,
  absWorkingDir: PACKAGE_ROOT,
  bundle: true,
  format: 'esm',
  write: false,
});
const { ImprovSerial } = await import(
  `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`
);

let bench;
let timer;
beforeEach(() => {
  bench = new BenchTop();
  bench.records.clear();
  bench.boot();
});
afterEach(() => clearInterval(timer));

async function connect() {
  const readable = new ReadableStream({
    start(controller) {
      bench.onSerial = (bytes) => controller.enqueue(bytes);
    },
  });
  const writable = new WritableStream({ write: (bytes) => bench.device.type(bytes) });
  timer = setInterval(() => bench.run(100), 1);
  const client = new ImprovSerial({ readable, writable }, { log() {}, debug() {}, error: console.error });
  await client.initialize(5000);
  return client;
}

const bytesOf = (hex) => Buffer.from(hex.replaceAll(' ', ''), 'hex');
const GET_STATE = '49 4D 50 52 4F 56 01 03 02 02 00 E5 0A';
const NO_ERROR = '0A 49 4D 50 52 4F 56 01 02 01 00 E1 0A';
const MALFORMED = '0A 49 4D 50 52 4F 56 01 02 01 01 E2 0A';
const READY = '0A 49 4D 50 52 4F 56 01 01 01 02 E2 0A';

function answerTo(hex) {
  const pieces: Uint8Array[] = [];
  bench.onSerial = (bytes) => pieces.push(bytes);
  bench.device.type(bytesOf(hex));
  bench.run(30);
  return Buffer.concat(pieces);
}

test('it tells what it is, and takes a name but no host name', async () => {
  const client = await connect();
  const { version } = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8'));
  expect(client.info).toMatchObject({ firmware: 'Twinpet', version, chipFamily: 'ESP32-S3', name: 'Twinpet' });
  expect(await client.requestNetworkState()).toMatchObject({ online: false, supportsWifi: true });
  expect([await client.setDeviceName('小虾'), await client.getDeviceName()]).toEqual(['小虾', '小虾']);
  await expect(client.getHostname()).rejects.toBe('UNKNOWN_RPC_COMMAND');
});

test('a scan lists the strongest 20, each name once', async () => {
  const point = (ssid, signalDbm, password = '') => ({ ssid, signalDbm, password, joinMs: 0 });
  const crowd = Array.from({ length: 30 }, (_, index) => point(`Flat ${index}`, index - 90));
  bench.accessPoints = [point('Attic', -95, 'x'), ...crowd, point('Attic', -40, 'x'), point('Attic', -50, 'x')];
  const networks = await (await connect()).scan();
  expect(networks).toHaveLength(20);
  expect(networks.slice(0, 2)).toEqual([
    { name: 'Attic', rssi: -40, secured: true },
    { name: 'Flat 11', rssi: -79, secured: false },
  ]);
});

test('it joins and saves a network, and a wrong password afterwards loses nothing', async () => {
  const client = await connect();
  await client.provision('Lighthouse', 'Keeper#42');
  expect(client.state).toBe(4);
  await expect(client.provision('Lighthouse', 'hunter2')).rejects.toBe('UNABLE_TO_CONNECT');
  expect(bench.serial).not.toMatch(/Keeper|hunter2/);
  expect(bench.boot().run(1500).ask('status')).toContain('joined "Lighthouse"');
  await client.requestCurrentState();
  expect(client.state).toBe(4);
});

test('credentials may hold line feeds, and be 10 bytes long', async () => {
  bench.accessPoints = [{ ssid: 'two\nlines!', password: '\nreboot\n\b\r', signalDbm: -50, joinMs: 0 }];
  await (await connect()).provision('two\nlines!', '\nreboot\n\b\r');
  expect([bench.ask('config wifi.ssid'), bench.restarts]).toEqual(['wifi.ssid = "two\\nlines!"\n', 0]);
});

test('a name that is too long is refused', async () => {
  await expect((await connect()).provision('x'.repeat(33), '')).rejects.toBe('INVALID_RPC_PACKET');
});

test('a packet is found even after half a typed line', () => {
  bench.device.type('stat');
  expect(answerTo(GET_STATE)).toEqual(bytesOf(NO_ERROR + READY));
});

test.each([
  ['checksum', '49 4D 50 52 4F 56 01 03 02 02 00 E6 0A'],
  ['inner length', '49 4D 50 52 4F 56 01 03 02 02 01 E6 0A'],
])('a packet with a bad %s is answered as malformed', (_, packet) => {
  expect(answerTo(packet)).toEqual(bytesOf(MALFORMED));
});

test('wherever a packet is cut off, the console works again after a pause', () => {
  const packet = bytesOf('49 4D 50 52 4F 56 01 03 08 01 06 02 61 62 02 63 64 7E');
  for (let length = 1; length < packet.length; length++) {
    bench.device.type(packet.subarray(0, length));
    expect(bench.run(300).ask('key a'), `after ${length} bytes`).toBe('key: a\n');
  }
});
