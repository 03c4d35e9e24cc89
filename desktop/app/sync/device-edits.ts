import type { EditKind } from '../../../shared/protocol/edits.ts';
import type { Home } from '../../base/store/home.ts';
import { orWarn } from '../../base/store/or-warn.ts';
import type { Decoded } from '../../base/wire/codec.ts';
import { type HeardEdits, readHeardEdits, writeHeardEdits } from './decision-file.ts';

/** The desktop's half of shared/protocol/edits.ts: it takes each edit once, and names it as heard only when it is stored. */
export class DeviceEdits {
  readonly heard: HeardEdits;
  /** The device tries again every few seconds, and one warning is enough. */
  private readonly failing = new Set<EditKind>();

  constructor(private readonly home: Home) {
    this.heard = orWarn(() => readHeardEdits(home)) ?? { settings: 0, weather: 0, motion: 0 };
  }

  /** `store` throws if it cannot. Says whether the edit was new, and is now stored. */
  take(kind: EditKind, serial: number | undefined, store: () => void): boolean {
    if (serial === this.heard[kind]) return false;
    try {
      store();
    } catch (error) {
      if (!this.failing.has(kind))
        console.error(`A change that was made on the Cardputer is not stored here yet. ${(error as Error).message}`);
      this.failing.add(kind);
      return false;
    }
    this.failing.delete(kind);
    if (serial === undefined) return true;
    this.heard[kind] = serial;
    orWarn(() => writeHeardEdits(this.home, this.heard));
    return true;
  }
}

/** A value that cannot be used here is named and left out, which undoes it. */
export function usableChanges(
  changes: Record<string, unknown>,
  decode: (bytes: Uint8Array) => Decoded<unknown>,
): Record<string, unknown> {
  const usable: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(changes)) {
    const decoded = decode(Buffer.from(JSON.stringify({ [key]: value })));
    if (decoded.result === 'ok') usable[key] = value;
    else console.error(`A change that was made on the Cardputer is undone: ${decoded.cause}.`);
  }
  return usable;
}
