import type { EditKind } from '../../../shared/protocol/edits.ts';
import type { Home } from '../../base/store/home.ts';
import { orWarn } from '../../base/store/or-warn.ts';
import { type Decoded, parseObject, recordIn, type WireField } from '../../base/wire/codec.ts';
import { composeMessage } from '../../device/link/messages.ts';
import { decodeEditStamp, encodeEditStamp } from '../../generated/edit-stamp.ts';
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
  take(kind: EditKind, message: Uint8Array, store: () => void): boolean {
    const serial = recordIn(message, decodeEditStamp)?.serial;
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

  /** The body of a message that tells these settings, and which edit has gone into them. */
  stamped(kind: EditKind, settings: string): string {
    return composeMessage({}, encodeEditStamp({ heard: this.heard[kind] }), settings);
  }
}

/** The settings in a message, by their keys. A value that cannot be used here is named and left out, which undoes it. */
export function changesIn<T>(
  message: Uint8Array,
  fields: readonly WireField<T>[],
  decode: (bytes: Uint8Array) => Decoded<T>,
): Record<string, unknown> {
  const changes: Record<string, unknown> = {};
  for (const [key, value] of parseObject(message)) {
    if (!fields.some((field) => field.key === key)) continue;
    const decoded = decode(Buffer.from(JSON.stringify({ [key]: value })));
    if (decoded.result === 'ok') changes[key] = value;
    else console.error(`A change that was made on the Cardputer is undone: ${decoded.cause}.`);
  }
  return changes;
}
