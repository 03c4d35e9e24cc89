// Generated from shared/ by `npm run gen`. Do not edit.
import type { Text } from '../../shared/runtime/text.ts';
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

/** One row of a screenshot, as little-endian RGB565. */
export interface PixelsMessage {
  y: number;
  hex: Text<960>;
}

export const PIXELS_MESSAGE_LONGEST_BYTES = 978;

export const PIXELS_MESSAGE_FIELDS: readonly WireField<PixelsMessage>[] = [
  { name: "y", kind: "number", key: "y", min: 0, max: 134 },
  { name: "hex", kind: "text", key: "hex", maxBytes: 960, plain: true },
];

export function encodePixelsMessage(record: PixelsMessage): string {
  return encode(PIXELS_MESSAGE_FIELDS, record);
}

export function decodePixelsMessage(bytes: Uint8Array): Decoded<PixelsMessage> {
  return decode(PIXELS_MESSAGE_FIELDS, bytes);
}
