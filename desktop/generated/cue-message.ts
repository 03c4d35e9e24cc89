// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

/** All that the engine knows of motions. */
export interface CueMessage {
  /** The slot plays something other than `none` or `idle`. */
  occupied: boolean;
  /** Music plays, or the stage is open. */
  watched: boolean;
  /** Starts `perform` for this long, or ends it with 0. */
  performMs?: number;
}

export const CUE_MESSAGE_LONGEST_BYTES = 55;

export const CUE_MESSAGE_FIELDS: readonly WireField<CueMessage>[] = [
  { name: "occupied", kind: "flag", key: "occupied" },
  { name: "watched", kind: "flag", key: "watched" },
  { name: "performMs", kind: "number", key: "performMs", min: 0, max: 86400000, optional: true },
];

export function encodeCueMessage(record: CueMessage): string {
  return encode(CUE_MESSAGE_FIELDS, record);
}

export function decodeCueMessage(bytes: Uint8Array): Decoded<CueMessage> {
  return decode(CUE_MESSAGE_FIELDS, bytes);
}
