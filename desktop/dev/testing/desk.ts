import { RIGS } from '../../../shared/characters/rigs.ts';
import { defaults } from '../../../shared/runtime/schema.ts';
import { SETTINGS, type Settings } from '../../../shared/spec/settings.ts';
import type { Point } from '../../base/picture/geometry.ts';
import { decodeBeacon } from '../../generated/beacon.ts';
import { DesktopPet, type DesktopPetOptions } from '../../pet/desktop-pet.ts';

const TICK_MS = 20;

/** The desktop pet on a virtual clock. It is 192 pixels wide, with 1000 pixels of room each way. */
export class Desk {
  readonly pet: DesktopPet;
  pointer?: Point;

  constructor(settings: Partial<Settings> = {}, options: Partial<DesktopPetOptions> = {}) {
    this.pet = new DesktopPet({
      character: { kind: 'rig', id: 'lobster', name: 'Lobster', rig: RIGS.lobster },
      settings: { ...defaults(SETTINGS), ...settings },
      seed: 1,
      ...options,
    });
    this.pet.placement.screens = [{ name: 'desk', area: { x: 0, y: 0, width: 1192, height: 1192 }, scale: 1 }];
  }

  /** Hears a packet, or an idle one with these keys changed. */
  hear(keys: string | object = {}, address = '192.0.2.1'): boolean {
    const text = typeof keys === 'string' ? keys : JSON.stringify({ s: 0, f: 0, m: 'COMPANION', ...keys });
    const decoded = decodeBeacon(Buffer.from(text));
    if (decoded.result !== 'ok') throw new Error(decoded.cause);
    return this.pet.source.hear(decoded.record, address);
  }

  /** Lets time pass. With keys, a device goes on sending them. */
  wait(ms: number, keys?: object): this {
    for (let left = ms; left > 0; left -= TICK_MS) {
      this.pet.advance(Math.min(left, TICK_MS), this.pointer);
      if (keys) this.hear(keys);
    }
    return this;
  }

  point(x: number, y: number): this {
    this.pointer = { x, y };
    this.pet.advance(0, this.pointer);
    return this;
  }
}
