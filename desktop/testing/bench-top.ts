import type { Canvas } from '../../shared/draw/canvas.ts';
import { type Surroundings, VirtualCardputer } from '../simulator/virtual-cardputer.ts';

const TICK_MS = 10;

export interface SentPacket {
  atMs: number;
  to: string;
  text: string;
}

/** The real firmware on a virtual clock, with all that it puts out written down. Nothing reaches a network. */
export class BenchTop {
  readonly records = new Map<string, Uint8Array>([['network', Buffer.from('{"wifi.ssid":"Bench"}')]]);
  packets: SentPacket[] = [];
  frames: Canvas[] = [];
  serial = '';
  hasWifi = true;
  isSerialRead = true;
  canSave = true;
  batteryPercent = 100;
  flash: Uint8Array | undefined = new Uint8Array();
  device!: VirtualCardputer;
  private bits = 0;

  constructor(
    private readonly firmware: WebAssembly.Module,
    public nowMs = 0,
  ) {}

  boot(): this {
    this.device = new VirtualCardputer(this.firmware, this.surroundings());
    this.device.tick();
    return this;
  }

  run(ms: number): this {
    for (let left = ms; left > 0; left -= TICK_MS) {
      this.nowMs += TICK_MS;
      this.device.tick();
    }
    return this;
  }

  /** Types one line on the console, and returns the answer. */
  ask(line: string | Uint8Array): string {
    this.serial = '';
    this.device.type(line);
    this.device.type('\n');
    return this.run(TICK_MS * (1 + (line.length >> 8))).serial;
  }

  get screen(): Canvas {
    return this.frames[this.frames.length - 1];
  }

  get beacon(): Record<string, unknown> {
    return JSON.parse(this.packets[this.packets.length - 1].text);
  }

  private surroundings(): Surroundings {
    return {
      serialNumber: 4711,
      nowMs: () => this.nowMs,
      randomBits: () => ++this.bits,
      hasWifi: () => this.hasWifi,
      sendUdp: (address, port, packet) =>
        this.packets.push({ atMs: this.nowMs, to: `${address}:${port}`, text: packet.toString() }),
      writeSerial: (bytes) => {
        if (!this.isSerialRead) return 0;
        this.serial += bytes.toString();
        return bytes.length;
      },
      loadRecord: (name) => this.records.get(name),
      saveRecord: (name, record) => this.canSave && this.records.set(name, record).has(name),
      loadFlash: () => this.flash,
      batteryPercent: () => this.batteryPercent,
      showFrame: (screen) => {
        this.frames = [...this.frames.slice(-1), screen];
      },
    };
  }
}

/** Whether a 96-pixel picture stands on the screen where a new pet does. */
export function showsPet(screen: Canvas, { pixels, width }: Canvas): boolean {
  const [left, top] = [72, 34];
  const under = (at: number): number =>
    screen.pixels[(top + Math.floor(at / width)) * screen.width + left + (at % width)];
  return pixels.every((colour, at) => colour === 0 || colour === under(at));
}
