// Generated from shared/ by `npm run gen`. Do not edit.
import type { Text } from '../../shared/runtime/text.ts';
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

export interface PieceMessage {
  hex: Text<512>;
}

export const PIECE_MESSAGE_LONGEST_BYTES = 522;

export const PIECE_MESSAGE_FIELDS: readonly WireField<PieceMessage>[] = [
  { name: "hex", kind: "text", key: "hex", maxBytes: 512, plain: true },
];

export function encodePieceMessage(record: PieceMessage): string {
  return encode(PIECE_MESSAGE_FIELDS, record);
}

export function decodePieceMessage(bytes: Uint8Array): Decoded<PieceMessage> {
  return decode(PIECE_MESSAGE_FIELDS, bytes);
}
