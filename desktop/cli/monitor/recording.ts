import { closeSync, openSync, writeFileSync } from 'node:fs';
import { orFileError } from '../../base/store/file-error.ts';
import { type Message, recordsOf } from '../../device/link/messages.ts';

/** Writes the device's trace as a file for `twinpet replay`. Each line is written at once, so a kill loses nothing. */
export class Recording {
  private readonly file: number;
  /** A trace counts from its own start, and another `trace on` starts it again. */
  private offsetMs = 0;
  private atMs = 0;
  private heardAtMs = performance.now();

  constructor(private readonly path: string) {
    this.file = this.orExplain(() => openSync(path, 'wx'));
  }

  add(message: Message): void {
    const [trace] = recordsOf('trace', message) ?? [];
    if (!trace) return;
    if (trace.atMs + this.offsetMs < this.atMs) this.offsetMs = this.nowMs;
    this.atMs = trace.atMs + this.offsetMs;
    this.heardAtMs = performance.now();
    if (trace.event) this.write({ at: this.atMs, event: trace.event, session: String(trace.session ?? 0) });
  }

  end(): void {
    this.write({ at: this.nowMs, event: 'end' });
    closeSync(this.file);
  }

  private get nowMs(): number {
    return this.atMs + Math.floor(performance.now() - this.heardAtMs);
  }

  private write(line: object): void {
    this.orExplain(() => writeFileSync(this.file, `${JSON.stringify(line)}\n`));
  }

  private orExplain<T>(write: () => T): T {
    return orFileError('write', this.path, 'Give --record a new file, in a folder that you can write to.', write);
  }
}
