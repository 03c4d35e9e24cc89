// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';
import * as words from './words.ts';

export interface EventMessage {
  event: words.PetEvent;
  session: number;
  /** The device plays no tune for an agent's news. A `tune` may follow. */
  isQuiet?: boolean;
}

export const EVENT_MESSAGE_LONGEST_BYTES = 54;

export const EVENT_MESSAGE_FIELDS: readonly WireField<EventMessage>[] = [
  { name: "event", kind: "choice", key: "event", choices: words.PET_EVENT_NAMES },
  { name: "session", kind: "number", key: "session", min: 0, max: 127, default: 0 },
  { name: "isQuiet", kind: "flag", key: "quiet", optional: true },
];

export function encodeEventMessage(record: EventMessage): string {
  return encode(EVENT_MESSAGE_FIELDS, record);
}

export function decodeEventMessage(bytes: Uint8Array): Decoded<EventMessage> {
  return decode(EVENT_MESSAGE_FIELDS, bytes);
}
