// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

/** What `settings` and `weatherSettings` carry besides their keys. `decision` and `scene` have the same among their own. */
export interface EditStamp {
  /** From the device: the number of this edit. */
  serial?: number;
  /** From the desktop: the number of the last edit of this kind that it has stored. */
  heard?: number;
}

export const EDIT_STAMP_LONGEST_BYTES = 35;

export const EDIT_STAMP_FIELDS: readonly WireField<EditStamp>[] = [
  { name: "serial", kind: "number", key: "n", min: 0, max: 2147483647, optional: true },
  { name: "heard", kind: "number", key: "heard", min: 0, max: 2147483647, optional: true },
];

export function encodeEditStamp(record: EditStamp): string {
  return encode(EDIT_STAMP_FIELDS, record);
}

export function decodeEditStamp(bytes: Uint8Array): Decoded<EditStamp> {
  return decode(EDIT_STAMP_FIELDS, bytes);
}
