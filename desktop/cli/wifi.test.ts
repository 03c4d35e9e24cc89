// `twinpet wifi` against the real firmware.
import { Duplex, PassThrough } from 'node:stream';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { BenchTop } from '../dev/testing/bench-top.ts';
import { setUpWifi } from './wifi.ts';

let bench;
let port;
let timer;
let printed;
beforeEach(() => {
  bench = new BenchTop().boot();
  port = new Duplex({
    read() {},
    write(bytes, _encoding, done) {
      bench.device.type(bytes);
      done();
    },
  });
  bench.onSerial = (bytes) => {
    for (const byte of bytes) port.push(Buffer.of(byte));
  };
  timer = setInterval(() => bench.run(100), 1);
  printed = [];
  vi.spyOn(console, 'log').mockImplementation((line) => printed.push(line));
});
afterEach(() => clearInterval(timer));

const useInput = (stream) => vi.spyOn(process, 'stdin', 'get').mockReturnValue(stream);
const pipeIn = (text) => useInput(new PassThrough().end(text));

test('--scan lists the networks, the strongest first', async () => {
  await setUpWifi(port, { scan: true });
  expect(printed).toEqual([
    '-30 dBm  open     Bench',
    '-42 dBm  open     Virtual network',
    '-61 dBm  secured  Lighthouse',
    '-73 dBm  secured  海边咖啡',
    '-88 dBm  open     Far pier',
  ]);
});

test.each([
  [{ ssid: 'Cove' }, 'low tide'],
  [{}, 'Cove\r\nlow tide\r\n'],
])('it joins with what standard input gives (%#)', async (options, input) => {
  pipeIn(input);
  await setUpWifi(port, options);
  expect(printed).toEqual(['The device has joined "Cove" and saved it.']);
});

test('on a terminal, the name is echoed and the password is not', async () => {
  const terminal = Object.assign(new PassThrough(), { isTTY: true });
  useInput(terminal);
  let shown = '';
  vi.spyOn(process.stderr, 'write').mockImplementation((text) => {
    shown += text;
    if (`${text}` === 'Network name: ') setImmediate(() => terminal.write('Cove\r'));
    if (`${text}` === 'Password: ') setImmediate(() => terminal.write('low tidx\x7fe\r'));
    return true;
  });
  await setUpWifi(port, {});
  expect(shown).toMatch(/Network name: .*Cove\r\nPassword: \n$/);
});

test.each([
  ['Lighthouse', 'wrong\n', 'The device cannot join "Lighthouse": the password is probably wrong.'],
  ['屋顶 5G', '\n', 'The device cannot join "屋顶 5G": not found; it may be out of range, or 5 GHz only.'],
  ['Lighthouse', '', 'No password was given, so nothing has changed.'],
  ['Lighthouse', 'x'.repeat(65), 'A password takes at most 64 bytes.'],
])('a failure names its cause (%#)', async (ssid, input, message) => {
  pipeIn(input);
  await expect(setUpWifi(port, { ssid })).rejects.toThrow(message);
});

test('a pulled cable is noticed at once', async () => {
  const scanning = setUpWifi(port, { scan: true });
  port.destroy();
  await expect(scanning).rejects.toThrow('The device was unplugged');
});
