// For the tests: opens the window in a Windows process, and works it for whoever listens on the given loopback port.
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import koffi from 'koffi';
import { openWindow } from '../open-window.ts';

const REPORT_MS = 50;
const EXTENDED_STYLE = -20;

const user32 = koffi.load('user32.dll');
const findWindow = user32.func('void *FindWindowW(str16, str16)');
const getWindowLong = user32.func('int GetWindowLongW(void *, int)');
const getActiveWindow = user32.func('void *GetActiveWindow()');
const postMessage = user32.func('int PostMessageW(void *, uint, uintptr_t, intptr_t)');
const peekMessage = user32.func('int PeekMessageW(void *, void *, uint, uint, uint)');

const socket = connect(Number(process.argv[2]), '127.0.0.1').on('close', () => process.exit());
const teller =
  (name: string) =>
  (...values: unknown[]): void =>
    void socket.write(`${JSON.stringify([name, ...values])}\n`);

const window = await openWindow({
  pressed: teller('pressed'),
  released: teller('released'),
  scrolled: teller('scrolled'),
  cancelled: teller('cancelled'),
  lost: teller('lost'),
});
const handle = findWindow('Twinpet', null);

setInterval(() => {
  const [style, isActive] = [getWindowLong(handle, EXTENDED_STYLE), getActiveWindow() !== null];
  teller('state')({ pointer: window.pointer(), screens: window.screens(), style, isActive });
}, REPORT_MS);

for await (const line of createInterface(socket)) {
  const [order, first, second] = JSON.parse(line);
  if (order === 'show') window.show({ ...first, rgba: new Uint8Array(first.rgba) }, second);
  if (order === 'moveTo') window.moveTo(first);
  if (order === 'close') window.close();
  if (order === 'post') postMessage(handle, first, 0, 0);
  if (order === 'swallow') {
    // Takes that message out of the queue before the window can see it.
    teller('swallowing')();
    while (!peekMessage(Buffer.alloc(64), handle, first, first, 1));
  }
}
