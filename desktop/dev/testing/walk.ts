// A scripted walk through the real firmware's screens, whose pixels are held to a record. docs/architecture.md says how to use it.
import { hash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import type { Canvas } from '../../../shared/canvas/canvas.ts';
import { PIECE_BYTES } from '../../../shared/protocol/link.ts';
import type { MessageKind } from '../../../shared/protocol/message-table.ts';
import { LANGUAGES, type Language } from '../../../shared/spec/settings.ts';
import { writePng } from '../../base/picture/png.ts';
import { toPicture } from '../../base/picture/rgba.ts';
import { DeviceLink } from '../../device/link/device-link.ts';
import { readMessage } from '../../device/link/messages.ts';
import { onLines } from '../../device/serial/lines.ts';
import { BenchTop } from './bench-top.ts';
import { KEY } from './two-ends.ts';

const TICK_MS = 10;
/** By then even a resting screen has been drawn again. */
const FRAME_MS = 250;

/** A device that is not yet switched on. Its desktop says only what the script tells, in the wire's own words. */
class Walker extends BenchTop {
  readonly seen = new Map<string, Canvas>();
  desktop?: DeviceLink;

  constructor(readonly language: Language) {
    super();
    this.store('settings', { language, 'stroll.enabled': false, 'sleep.deviceMs': 600_000 });
  }

  override run(ms: number): this {
    for (let left = ms; left > 0; left -= TICK_MS) {
      this.desktop?.advance(TICK_MS);
      super.run(TICK_MS);
    }
    return this;
  }

  /** Names what is on the screen after that long. */
  see(step: string, afterMs = FRAME_MS): this {
    if (this.seen.has(step)) throw new Error(`Two steps are called ${step}`);
    this.seen.set(step, this.run(afterMs).screen);
    return this;
  }

  /** Changes the world around the device. */
  given(changes: Partial<BenchTop>): this {
    return Object.assign(this, changes);
  }

  console(...lines: string[]): this {
    for (const line of lines) expect(this.ask(line)).not.toMatch(/^error/m);
    return this;
  }

  repeat(times: number, chord: string): this {
    return this.press(...Array(times).fill(chord));
  }

  hold(chord: string, ms: number): this {
    this.setChord(chord, true);
    this.run(ms).setChord(chord, false);
    return this.run(2 * TICK_MS);
  }

  /** Switches it on, and sends the greeting away. */
  start(): this {
    return this.boot().press('q');
  }

  paired(): this {
    return this.store('pairing', { key: KEY.toString('hex') });
  }

  /** Plugs in the desktop. */
  link(): this {
    const desktop = new DeviceLink(KEY, { sendUdp: () => {}, sendUsb: (line) => this.device.type(`${line}\n`) });
    const cable = new PassThrough();
    onLines(cable, (line) => {
      const message = readMessage(line);
      if (message) desktop.hearUsb(message);
    });
    this.desktop = desktop;
    this.onSerial = (bytes) => cable.emit('data', bytes);
    return this.run(300);
  }

  /** Pulls the cable, and waits until the device knows. */
  unlink(): this {
    this.desktop = this.onSerial = undefined;
    return this.run(3200);
  }

  tell(kind: MessageKind, body: object): this {
    if (!this.desktop?.connection) throw new Error(`There is no link for ${kind}`);
    this.desktop.connection.queue(kind, JSON.stringify(body));
    return this.run(2 * TICK_MS);
  }

  tellPieces(kind: 'text' | 'piece' | 'steps', bytes: Uint8Array): this {
    for (let at = 0; at < bytes.length; at += PIECE_BYTES)
      this.tell(kind, { hex: Buffer.from(bytes.subarray(at, at + PIECE_BYTES)).toString('hex') });
    return this;
  }

  tellText(kind: 'card' | 'growth', text: string, body: object = {}): this {
    return this.tell(kind, { ...body, bytes: Buffer.byteLength(text) }).tellPieces('text', Buffer.from(text));
  }
}

/** Walks each route on a new device in each language, and compares all that was seen with `records/NAME.txt`. */
export function walk(name: string, routes: Record<string, (device: Walker) => void>): void {
  test(`${name} has the recorded pixels`, async () => {
    const folder = process.env.TWINPET_WALK_PICTURES;
    if (folder) mkdirSync(folder, { recursive: true });
    let record = '';
    for (const language of LANGUAGES) {
      for (const [route, follow] of Object.entries(routes)) {
        const device = new Walker(language);
        follow(device);
        for (const [step, screen] of device.seen) {
          const title = [name, language, route, step].join('.').replaceAll(' ', '-');
          record += `${title}  ${hash('sha256', screen.pixels).slice(0, 12)}\n`;
          if (folder) await writePng(join(folder, `${title}.png`), toPicture(screen));
        }
      }
    }
    await expect(record).toMatchFileSnapshot(`records/${name}.txt`);
  });
}
