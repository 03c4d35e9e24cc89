import type { Duplex } from 'node:stream';
import { NETWORK } from '../../shared/spec/network.ts';
import { Home } from '../base/store/home.ts';
import { withDevicePort } from '../device/serial/find-device.ts';
import { Prompt } from './prompt.ts';
import { ImprovClient } from './wifi-client.ts';

/** Opening the port may have restarted the device, which then misses the first of these. */
const GREETINGS = 5;
const GREETING_MS = 1000;
const SCAN_MS = 30_000;
const JOIN_MS = 30_000;

/** A name comes from anybody's radio, so it may not steer the terminal. */
const printable = (name: string): string => name.replace(/\p{Cc}/gu, '?');

async function greet(client: ImprovClient): Promise<void> {
  for (let count = 0; count < GREETINGS; count++) {
    if ((await client.request('info', [], GREETING_MS)).outcome === 'done') return;
  }
  throw new Error('The device does not answer. Check that it is switched on and runs Twinpet.');
}

async function listNetworks(client: ImprovClient): Promise<void> {
  const { outcome, results } = await client.request('scan', [], SCAN_MS);
  if (outcome !== 'done') throw new Error('The device did not finish its scan. Try again.');
  if (results.length === 0) console.log('The device finds no network. It can only see those on 2.4 GHz.');
  for (const [name, signal, secured] of results) {
    console.log(printable(`${signal} dBm  ${secured === 'NO' ? 'open   ' : 'secured'}  ${name}`));
  }
}

function checkLength(what: string, text: string, field: (typeof NETWORK.fields)['ssid' | 'password']): void {
  if (field.kind === 'text' && Buffer.byteLength(text) > field.maxBytes) {
    throw new Error(`A ${what} takes at most ${field.maxBytes} bytes.`);
  }
}

async function askCredentials(prompt: Prompt, given?: string): Promise<{ ssid: string; password: string }> {
  const ssid = given ?? (await prompt.ask('Network name'));
  if (ssid === '') throw new Error('The network needs a name. `twinpet wifi --scan` lists them.');
  checkLength('network name', ssid, NETWORK.fields.ssid);
  const password = await prompt.ask('Password', { isSecret: true });
  checkLength('password', password, NETWORK.fields.password);
  return { ssid, password };
}

async function join(client: ImprovClient, ssid: string, password: string): Promise<void> {
  const { outcome, log } = await client.request('setWifi', [ssid, password], JOIN_MS);
  if (outcome === 'silent') throw new Error('The device has stopped answering. Try again.');
  if (outcome === 'refused') {
    // Improv has one error for every failed join. The cause is in a log line before it.
    const start = `wifi: cannot join ${JSON.stringify(ssid)}: `;
    const cause = log.findLast((line) => line.startsWith(start))?.slice(start.length) ?? 'it gave no cause';
    throw new Error(`The device cannot join "${ssid}": ${printable(cause)}.`);
  }
  console.log(`The device has joined "${ssid}" and saved it.`);
}

/** The caller opens the port and closes it, and so with a `shared` prompt. */
export async function setUpWifi(
  port: Duplex,
  options: { ssid?: string; scan?: boolean },
  shared?: Prompt,
): Promise<void> {
  const client = new ImprovClient(port);
  await greet(client);
  if (options.scan) return listNetworks(client);
  const prompt = shared ?? new Prompt();
  const { ssid, password } = await askCredentials(prompt, options.ssid).finally(() => shared ?? prompt.close());
  await join(client, ssid, password);
}

export function wifi(options: { serial?: string; ssid?: string; scan?: boolean }): Promise<void> {
  return withDevicePort(Home.usual(), options.serial, ({ stream }) => setUpWifi(stream, options));
}
