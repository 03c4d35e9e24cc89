import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Canvas } from '../../../shared/canvas/canvas.ts';
import type { Key } from '../../../shared/spec/keyboard.ts';
import type { State } from '../../../shared/spec/states.ts';
import { writePng } from '../../base/picture/png.ts';
import { toPicture } from '../../base/picture/rgba.ts';
import { readMessage, recordsOf } from '../../device/link/messages.ts';
import type { Simulator } from '../../device/simulator/simulator.ts';
import { chordFor } from '../testing/bench-top.ts';
import { until } from './until.ts';

const ZOOM = 3;
const PRESS_MS = 50;
/** Long enough for the console to reply and a frame to be drawn. */
const REPLY_MS = 150;
/** Long enough for the desktop to do its part in opening or closing a screen. */
const SCREEN_MS = 400;

/** The simulator, as someone at the desk sees it. */
export class Cardputer {
  /** Every state that its pet has been in. */
  readonly states: State[] = [];
  private lines: string[] = [];
  private screen?: Canvas;

  constructor(private readonly simulator: Simulator) {
    const serial = new PassThrough();
    createInterface(serial).on('line', (line) => this.hear(line));
    simulator.on('serial', (bytes) => serial.write(bytes));
    simulator.on('frame', (screen) => {
      this.screen = screen;
    });
    simulator.setPower(true);
    simulator.device?.type('trace on\n');
  }

  isIn(...states: State[]): boolean {
    return states.some((state) => state === this.states.at(-1));
  }

  timesIn(state: State): number {
    return this.states.filter((each) => each === state).length;
  }

  async reaches(state: State): Promise<void> {
    await until(`${state} on the device`, () => this.isIn(state));
  }

  hasCard(): Promise<boolean> {
    return this.statusHas('card: open');
  }

  /** Presses a key, and again if it came too soon to count, until that screen has the keys. */
  async pressUntil(key: Key, screen: string): Promise<void> {
    await until(`the screen ${screen}`, async () => {
      await this.press(key);
      await sleep(SCREEN_MS);
      return this.statusHas(`screen: ${screen}`);
    });
  }

  /** One key, or several together. */
  async press(...keys: Key[]): Promise<void> {
    for (const isDown of [true, false]) {
      for (const key of keys) this.simulator.device?.setKey(key, isDown);
      await sleep(PRESS_MS);
    }
  }

  async type(text: string): Promise<void> {
    for (const sign of text) await this.press(...(chordFor(sign).split('+') as Key[]));
  }

  async saveScreen(path: string): Promise<void> {
    await sleep(REPLY_MS);
    if (this.screen) await writePng(path, toPicture(this.screen, ZOOM));
  }

  stop(): void {
    if (this.simulator.device) this.simulator.stop();
  }

  private async statusHas(start: string): Promise<boolean> {
    this.lines = [];
    this.simulator.device?.type('status\n');
    await until("the console's status", () => this.lines.length > 0);
    await sleep(REPLY_MS);
    return this.lines.some((line) => line.startsWith(start));
  }

  private hear(line: string): void {
    const message = readMessage(Buffer.from(line));
    if (!message) this.lines.push(line);
    const state = recordsOf('trace', message)?.[0].state;
    if (state) this.states.push(state);
  }
}
