// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

/** What only the device has. The desktop's settings never change it. */
export interface Preferences {
  /** The backlight while the pet is awake, in percent. */
  brightness: number;
  /** How loud the tunes are, in percent. */
  volume: number;
  /** Whether the device is silent. The key M toggles it. */
  mute: boolean;
}

export const PREFERENCES_LONGEST_BYTES = 44;

export const PREFERENCES_FIELDS: readonly WireField<Preferences>[] = [
  { name: "brightness", kind: "number", key: "brightness", min: 10, max: 100, default: 80 },
  { name: "volume", kind: "number", key: "volume", min: 0, max: 100, default: 40 },
  { name: "mute", kind: "flag", key: "mute", default: false },
];

export function encodePreferences(record: Preferences): string {
  return encode(PREFERENCES_FIELDS, record);
}

export function decodePreferences(bytes: Uint8Array): Decoded<Preferences> {
  return decode(PREFERENCES_FIELDS, bytes);
}
