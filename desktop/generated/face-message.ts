// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';
import * as words from './words.ts';

/** A drag has turned the pet. */
export interface FaceMessage {
  facing: words.Facing;
}

export const FACE_MESSAGE_LONGEST_BYTES = 18;

export const FACE_MESSAGE_FIELDS: readonly WireField<FaceMessage>[] = [
  { name: "facing", kind: "choice", key: "facing", choices: words.FACING_NAMES },
];

export function encodeFaceMessage(record: FaceMessage): string {
  return encode(FACE_MESSAGE_FIELDS, record);
}

export function decodeFaceMessage(bytes: Uint8Array): Decoded<FaceMessage> {
  return decode(FACE_MESSAGE_FIELDS, bytes);
}
