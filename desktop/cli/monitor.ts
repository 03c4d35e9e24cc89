import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Canvas } from '../../shared/canvas/canvas.ts';
import { START_BANNER } from '../../shared/protocol/link.ts';
import { writePng } from '../base/picture/png.ts';
import { toPicture } from '../base/picture/rgba.ts';
import { Home } from '../base/store/home.ts';
import { readMessage } from '../device/link/messages.ts';
import { onLines } from '../device/serial/lines.ts';
import { Describer } from './monitor/describe.ts';
import { Recording } from './monitor/recording.ts';
import { ScreenshotRows } from './monitor/screenshot.ts';
import { type Terminal, withTerminal } from './monitor/terminal.ts';
import { onExit } from './on-exit.ts';

const SCREENSHOT_PATIENCE_MS = 15_000;
const CLOSED = 'The serial port has closed. Check the cable.';

interface MonitorOptions {
  serial?: string;
  screenshot?: string;
  record?: string;
}

function onScreenshots({ output }: Terminal, take: (screen: Canvas) => void): void {
  const rows = new ScreenshotRows();
  onLines(output, (line) => {
    const message = readMessage(line);
    const screen = message && rows.add(message);
    if (screen) take(screen);
  });
}

async function saveScreenshot(screen: Canvas, path: string): Promise<void> {
  await writePng(path, toPicture(screen));
  console.log(`Saved ${path}.`);
}

async function takeOneScreenshot(terminal: Terminal, path: string): Promise<void> {
  const screen = await new Promise<Canvas>((resolve, reject) => {
    onScreenshots(terminal, resolve);
    terminal.output.on('close', () => reject(new Error(CLOSED)));
    terminal.type('screenshot').catch(reject);
    setTimeout(reject, SCREENSHOT_PATIENCE_MS, new Error('The screenshot did not arrive whole. Try again.')).unref();
  });
  await saveScreenshot(screen, path);
}

async function watch(terminal: Terminal, record: string | undefined): Promise<void> {
  const warn = ({ message }: Error): void => console.error(message);
  const describer = new Describer(process.stdout.isTTY && process.stdout.hasColors());
  const recording = record === undefined ? undefined : new Recording(record);
  onExit(() => recording?.end());
  onScreenshots(terminal, (screen) => saveScreenshot(screen, `screenshot-${Date.now()}.png`).catch(warn));
  onLines(terminal.output, (line) => {
    const [message, text] = [readMessage(line), describer.describe(line)];
    if (message) recording?.add(message);
    // A restart has switched the trace off.
    if (recording && line.includes(START_BANNER)) terminal.type('trace on').catch(warn);
    if (text !== undefined) console.log(text);
  });

  let typing = terminal.type(recording ? 'trace on' : 'status').catch(warn);
  const input = createInterface(process.stdin).on('line', (line) => {
    typing = typing.then(() => terminal.type(line)).catch(warn);
  });
  await once(terminal.output, 'close').catch(() => {});
  input.close();
  throw new Error(CLOSED);
}

export function monitor({ serial, screenshot, record }: MonitorOptions): Promise<void> {
  return withTerminal(Home.usual(), serial, (terminal) =>
    screenshot === undefined ? watch(terminal, record) : takeOneScreenshot(terminal, screenshot),
  );
}
