import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import type { Canvas } from '../../../shared/canvas/canvas.ts';
import type { FullStatus } from '../../base/running-pet/status.ts';
import { ScreenshotRows } from '../../cli/monitor/screenshot.ts';
import { readMessage } from '../../device/link/messages.ts';
import { BUILT_COMMAND, PATIENCE, Running, scratchFolder } from '../testing/commands.ts';
import { showsText } from '../testing/lettering.ts';
import { PseudoCable } from '../testing/pseudo-cable.ts';

/**
 * A user with a desktop pet and a Cardputer, each of any release. It uses only what a release has promised to keep:
 * commands, routes and the console.
 */
export class Household {
  readonly folder = scratchFolder();
  /** Where the agents keep their settings. */
  readonly user = join(this.folder, 'user');
  readonly home = join(this.folder, 'home');
  readonly deviceHome = join(this.folder, 'device');
  readonly cable = new PseudoCable();
  pet!: Running;
  device!: Running;
  /** Any free one at first, and the same after a restart, so that the device finds the pet again. */
  private udpPort = 0;
  private readonly commands: { desktop: string[]; device: string[] };

  constructor({ desktop = BUILT_COMMAND, device = BUILT_COMMAND } = {}) {
    this.commands = { desktop, device };
    for (const folder of [this.user, this.home, this.deviceHome]) mkdirSync(folder);
  }

  start(args: (string | number)[], env: NodeJS.ProcessEnv = {}, command = this.commands.desktop): Running {
    const own = { HOME: this.user, USERPROFILE: this.user, TMPDIR: this.folder, TEMP: this.folder };
    return new Running(this.home, args, { ...own, ...env }, [], undefined, command);
  }

  /** Runs a command of the desktop, which must succeed with no warning, and returns what it printed. */
  async run(...args: (string | number)[]): Promise<string> {
    const running = this.start(args);
    await running.ended;
    expect({ args, code: running.child.exitCode, stderr: running.stderr }).toEqual({ args, code: 0, stderr: '' });
    return running.stdout;
  }

  async configure(settings: Record<string, string | number | boolean>): Promise<void> {
    for (const [key, value] of Object.entries(settings)) await this.run('config', 'set', key, String(value));
  }

  /** It has a window only if it is given a display. */
  async startPet(display?: string): Promise<void> {
    const serial = this.cable.isPlugged ? this.cable.desktopEnd : 'off';
    const flags = ['--json', '--bind', '127.0.0.1', '--udp-port', this.udpPort, '--serial', serial];
    this.pet = this.start(['run', ...flags, ...(display ? [] : ['--headless'])], { DISPLAY: display });
    await this.pet.printed(/\n/);
    this.udpPort = (await this.status()).link.port;
  }

  /** After the pet, to which it sends its beacon. */
  async startDevice(command = this.commands.device): Promise<void> {
    const args = ['sim', '--headless', '--to', `127.0.0.1:${this.udpPort}`];
    if (this.cable.isPlugged) args.push('--serial', this.cable.deviceEnd);
    this.device = new Running(this.deviceHome, args, {}, [], undefined, command);
    await this.device.printed(/time: /);
  }

  /** Starts both on a cable, and pairs them as their owner would. */
  async pair(): Promise<void> {
    await this.cable.plug();
    await this.startPet();
    await this.startDevice();
    await expect.poll(async () => (await this.status()).serial.path).toBe(this.cable.desktopEnd);
    const pairing = this.start(['pair']);
    await pairing.printed(/Press Y/);
    await this.pressUntil('y', () => pairing.child.exitCode !== null);
    expect(pairing.stdout).toMatch(/Paired with device \d+\./);
    await this.linkedBy('usb');
  }

  linkedBy(path: 'usb' | 'udp'): Promise<void> {
    return expect.poll(async () => (await this.status()).link.path).toBe(path);
  }

  /** Calls a route as a script does. With a body it is a `POST`. */
  call(path: string, body?: object): Promise<Response> {
    const [port, token] = ['port', 'token'].map((name) => readFileSync(join(this.home, name), 'utf8').trim());
    return request(`http://127.0.0.1:${port}${path}`, token, body);
  }

  /** The same as the studio's page does. */
  async callAsPage(path: string, body?: object): Promise<Response> {
    const page = new URL((await (await this.call('/studio/address')).json()).address);
    return request(new URL(path, page).href, page.searchParams.get('token') ?? '', body);
  }

  async status(): Promise<FullStatus> {
    return (await this.call('/status')).json();
  }

  /** Types a line on the console, and waits for the answer that it should get. */
  async type(line: string, answer: RegExp): Promise<string> {
    const from = this.device.stdout.length;
    this.device.child.stdin.write(`\n${line}\n`);
    return vi.waitFor(() => {
      const printed = this.device.stdout.slice(from);
      if (!answer.test(printed)) throw new Error(`Nothing like ${answer} in:\n${printed.replace(/^\{.*\n/gm, '')}`);
      return printed;
    }, PATIENCE);
  }

  /** Asks the console again and again, until its answer holds this line. */
  deviceSays(command: string, line: string | RegExp): Promise<void> {
    // An unknown command marks the end of the answer.
    const ask = async (): Promise<string> =>
      (await this.type(`${command}\nend`, /no such command/)).replace(/^\{.*\n/gm, '');
    return expect.poll(ask, { interval: 200 }).toMatch(line);
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.type(`key ${key} 20`, /^key: /m);
  }

  /** A question ignores a key that comes too soon after it. */
  async pressUntil(key: string, isDone: () => boolean): Promise<void> {
    await vi.waitUntil(async () => isDone() || void (await this.press(key)), { ...PATIENCE, interval: 500 });
  }

  async screen(): Promise<Canvas | undefined> {
    const rows = new ScreenshotRows();
    const printed = await this.type('screenshot', /"msg":"pixels","y":134.*\n/);
    const messages = printed.split('\n').flatMap((line) => readMessage(Buffer.from(line)) ?? []);
    return messages.map((message) => rows.add(message)).find(Boolean);
  }

  deviceShows(text: string): Promise<void> {
    const shows = async (): Promise<boolean | undefined> => {
      const screen = await this.screen();
      return screen && showsText(screen, text);
    };
    return expect.poll(shows, { message: `The device should show "${text}"` }).toBe(true);
  }
}

async function request(url: string, token: string, body?: object): Promise<Response> {
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${token}` },
    body: body instanceof Uint8Array ? new Uint8Array(body) : body && JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return response;
}
