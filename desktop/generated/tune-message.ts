// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';
import * as words from './words.ts';

export interface TuneMessage {
  tune: words.Tune;
}

export const TUNE_MESSAGE_LONGEST_BYTES = 17;

export const TUNE_MESSAGE_FIELDS: readonly WireField<TuneMessage>[] = [
  { name: "tune", kind: "choice", key: "tune", otherwise: "none", choices: words.TUNE_NAMES },
];

export function encodeTuneMessage(record: TuneMessage): string {
  return encode(TUNE_MESSAGE_FIELDS, record);
}

export function decodeTuneMessage(bytes: Uint8Array): Decoded<TuneMessage> {
  return decode(TUNE_MESSAGE_FIELDS, bytes);
}
