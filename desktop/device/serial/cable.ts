import { EventEmitter } from 'node:events';
import { openPort, type Port } from './port.ts';

const LOOK_EVERY_MS = 500;
/** Past this, nobody is reading, and more would only be stale by the time it went. */
const MOST_UNSENT_BYTES = 16 * 1024;

/** A serial port that may be pulled, come back under another name, or be lent to another program. */
export class Cable extends EventEmitter<{ open: [Port]; close: []; trouble: [string] }> {
  port?: Port;
  private readonly holds = new Set<unknown>();
  private timer?: NodeJS.Timeout;
  private looking?: Promise<void>;
  private lastTrouble = '';

  /** `find` gives the port's present name, if it should be opened. */
  constructor(private readonly find: () => Promise<string | undefined>) {
    super();
    this.keepLooking(true);
    this.look();
  }

  get isReleased(): boolean {
    return this.holds.size > 0;
  }

  /** While `find` can give nothing, looking would only wake the process. */
  keepLooking(isWorthIt: boolean): void {
    clearInterval(this.timer);
    if (isWorthIt) this.timer = setInterval(() => this.look(), LOOK_EVERY_MS);
  }

  write(bytes: string | Uint8Array): void {
    if (this.port && this.port.stream.writableLength < MOST_UNSENT_BYTES) this.port.stream.write(bytes);
  }

  /** Closes the port, and keeps it closed until each holder has resumed. */
  async release(holder: unknown): Promise<void> {
    this.holds.add(holder);
    await this.looking;
    await this.port?.close();
  }

  resume(holder: unknown): void {
    this.holds.delete(holder);
    this.look();
  }

  /** Uses a port that is open, until it closes. */
  take(port: Port): void {
    this.port = port;
    this.lastTrouble = '';
    port.stream.once('close', () => {
      this.port = undefined;
      this.emit('close');
    });
    this.emit('open', port);
  }

  stop(): void {
    this.keepLooking(false);
    void this.release(this);
  }

  private look(): void {
    if (this.port || this.isReleased) return;
    this.looking ??= this.open()
      .catch(({ message }: Error) => {
        if (message !== this.lastTrouble) this.emit('trouble', message);
        this.lastTrouble = message;
      })
      .finally(() => {
        this.looking = undefined;
      });
  }

  private async open(): Promise<void> {
    const path = await this.find();
    if (path !== undefined) this.take(await openPort(path));
  }
}
