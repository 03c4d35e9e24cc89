// Takes the place of whatever makes one run of the desktop differ from the next: its clocks, its timers and its chance.
// It does so for the whole process, and for good.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { Agenda } from './agenda.ts';
import { Dice } from './dice.ts';

const FIRST_DAY_MS = Date.UTC(2026, 0, 5);

class Timer {
  cancel?: () => void;

  unref(): this {
    return this;
  }
}

export class VirtualSystem {
  nowMs = 0;
  readonly timers = new Agenda();
  private dice = new Dice(0);

  constructor() {
    this.takeOverTime();
    Object.assign(crypto, {
      randomBytes: (length: number) => Buffer.from(Array.from({ length }, () => this.dice.roll(0, 255))),
      randomInt: (first: number, end?: number) => (end ? this.dice.roll(first, end - 1) : this.dice.roll(0, first - 1)),
    });
    syncBuiltinESMExports();
  }

  reset(seed: number): void {
    this.nowMs = 0;
    this.dice = new Dice(~seed);
    this.timers.clear();
  }

  private takeOverTime(): void {
    const start = (act: () => void, ms: number, repeats: boolean, timer = new Timer()): Timer => {
      timer.cancel = this.timers.add(this.nowMs + ms, () => {
        if (repeats) start(act, ms, repeats, timer);
        act();
      });
      return timer;
    };
    Object.assign(globalThis, {
      setTimeout: (act: () => void, ms = 0) => start(act, ms, false),
      setInterval: (act: () => void, ms = 0) => start(act, ms, true),
      clearTimeout: (timer?: Timer) => timer?.cancel?.(),
      clearInterval: (timer?: Timer) => timer?.cancel?.(),
    });
    performance.now = () => this.nowMs;
    Date.now = () => FIRST_DAY_MS + this.nowMs;
  }
}
