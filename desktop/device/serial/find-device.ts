// For the commands that may open a port on spec: `pair`, `wifi` and `monitor`.
import { existsSync, realpathSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { newGreeting } from '../../../shared/protocol/greetings.ts';
import { HEARTBEAT_MS } from '../../../shared/protocol/link.ts';
import { askPet, askStatus } from '../../base/running-pet/running-pet.ts';
import type { Home } from '../../base/store/home.ts';
import { readMessage, unconnectedMessage } from '../link/messages.ts';
import { onLines } from './lines.ts';
import { listPorts, openPort, type Port } from './port.ts';

/** Opening the port may have restarted the device. */
const PATIENCE_MS = 4000;

export type FoundPort = Port & { usbSerial?: string };

async function answersHello({ stream }: Port): Promise<boolean> {
  let hasAnswered = false;
  onLines(stream, (line) => {
    hasAnswered ||= readMessage(line)?.envelope.kind === 'offer';
  });
  for (let waitedMs = 0; !hasAnswered && waitedMs < PATIENCE_MS; waitedMs += HEARTBEAT_MS) {
    stream.write(`\n${unconnectedMessage('hello', newGreeting())}\n`);
    await setTimeout(HEARTBEAT_MS);
  }
  stream.removeAllListeners('data');
  return hasAnswered;
}

/** One port has several names: links to it, and on macOS both `cu.` and `tty.`. */
function plainName(path: string): string {
  return (existsSync(path) ? realpathSync(path) : path).replace('/dev/cu.', '/dev/tty.');
}

async function probe(path: string | undefined): Promise<FoundPort> {
  const listed = await listPorts();
  const entries =
    path === undefined ? listed : [{ ...listed.find((entry) => plainName(entry.path) === plainName(path)), path }];
  let fault = new Error('No Cardputer is on USB. Plug it in with a data cable, or name its port with --serial.');
  for (const entry of entries) {
    try {
      const port = await openPort(entry.path);
      if (await answersHello(port)) return { ...port, ...entry };
      await port.close();
      fault = new Error(`What is on ${entry.path} does not answer as Twinpet. Flash it with pio run -t upload.`);
    } catch (error) {
      fault = error as Error;
    }
  }
  throw fault;
}

/** Has the device's port to itself for a while. A running pet lends it, and takes it back afterwards. */
export async function withDevicePort(
  home: Home,
  path: string | undefined,
  use: (port: FoundPort) => Promise<void>,
): Promise<void> {
  const running = await askStatus(home);
  const loan = running && (await askPet(home, 'POST /serial/borrow'));
  try {
    const port = await probe(path ?? running?.serial.path ?? undefined);
    await use(port).finally(() => port.close());
  } finally {
    loan?.destroy();
  }
}
