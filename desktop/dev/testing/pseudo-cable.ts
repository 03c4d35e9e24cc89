import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { PATIENCE, scratchFolder } from './commands.ts';

/** Two real pseudo-terminals, joined by socat. Pulled, they vanish as a USB port does. */
export class PseudoCable {
  readonly deviceEnd = join(scratchFolder(), 'device');
  readonly desktopEnd = join(scratchFolder(), 'desktop');
  private socat?: ChildProcess;

  constructor() {
    onTestFinished(() => this.pull());
  }

  get isPlugged(): boolean {
    return this.socat !== undefined;
  }

  async plug(): Promise<this> {
    const ends = [this.deviceEnd, this.desktopEnd];
    this.socat = spawn(
      'socat',
      ends.map((end) => `pty,rawer,link=${end}`),
      { stdio: 'ignore' },
    );
    await vi.waitUntil(() => ends.every(existsSync), PATIENCE);
    return this;
  }

  async pull(): Promise<void> {
    const { socat } = this;
    this.socat = undefined;
    if (socat?.kill()) await once(socat, 'exit');
  }
}
