// Generated from shared/ by `npm run gen`. Do not edit.
import type { Text } from '../../shared/runtime/text.ts';
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

/** What pairing leaves on the device. The console can neither show nor set it. */
export interface Pairing {
  /** The pairing key, as 64 hex digits. Empty while the device is not paired. */
  key: Text<64>;
}

export const PAIRING_LONGEST_BYTES = 394;

export const PAIRING_FIELDS: readonly WireField<Pairing>[] = [
  { name: "key", kind: "text", key: "key", maxBytes: 64, default: "", secret: true },
];

export function encodePairing(record: Pairing): string {
  return encode(PAIRING_FIELDS, record);
}

export function decodePairing(bytes: Uint8Array): Decoded<Pairing> {
  return decode(PAIRING_FIELDS, bytes);
}
