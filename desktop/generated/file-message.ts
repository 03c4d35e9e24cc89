// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

/** Begins a character's pack. Its pieces follow in order. */
export interface FileMessage {
  bytes: number;
  checksum: number;
}

export const FILE_MESSAGE_LONGEST_BYTES = 38;

export const FILE_MESSAGE_FIELDS: readonly WireField<FileMessage>[] = [
  { name: "bytes", kind: "number", key: "bytes", min: 1, max: 720000 },
  { name: "checksum", kind: "number", key: "checksum", min: 0, max: 2147483647 },
];

export function encodeFileMessage(record: FileMessage): string {
  return encode(FILE_MESSAGE_FIELDS, record);
}

export function decodeFileMessage(bytes: Uint8Array): Decoded<FileMessage> {
  return decode(FILE_MESSAGE_FIELDS, bytes);
}
