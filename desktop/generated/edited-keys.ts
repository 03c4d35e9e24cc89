// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

/** What the owner has changed of one record on the device, and no desktop has stored yet. Only the device keeps it. */
export interface EditedKeys {
  /** A bit for each key, in the schema's order. The city shares its bit with its coordinates. */
  keys: number;
  /** Drawn at random with each change, so that none is taken for one from before a reset. */
  serial?: number;
}

export const EDITED_KEYS_LONGEST_BYTES = 34;

export const EDITED_KEYS_FIELDS: readonly WireField<EditedKeys>[] = [
  { name: "keys", kind: "number", key: "keys", min: 0, max: 2147483647, default: 0 },
  { name: "serial", kind: "number", key: "n", min: 0, max: 2147483647, optional: true },
];

export function encodeEditedKeys(record: EditedKeys): string {
  return encode(EDITED_KEYS_FIELDS, record);
}

export function decodeEditedKeys(bytes: Uint8Array): Decoded<EditedKeys> {
  return decode(EDITED_KEYS_FIELDS, bytes);
}
