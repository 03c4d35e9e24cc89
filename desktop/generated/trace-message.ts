// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';
import * as words from './words.ts';

/** After `trace on`: an event that was applied, or a new state with the row of the table that won. */
export interface TraceMessage {
  /** Milliseconds since `trace on`. */
  atMs: number;
  event?: words.PetEvent;
  session?: number;
  state?: words.State;
  /** From 1. */
  row?: number;
}

export const TRACE_MESSAGE_LONGEST_BYTES = 89;

export const TRACE_MESSAGE_FIELDS: readonly WireField<TraceMessage>[] = [
  { name: "atMs", kind: "number", key: "at", min: 0, max: 2147483647 },
  { name: "event", kind: "choice", key: "event", outside: "ignore", optional: true, choices: words.PET_EVENT_NAMES },
  { name: "session", kind: "number", key: "session", min: 0, max: 127, optional: true },
  { name: "state", kind: "choice", key: "state", outside: "ignore", optional: true, choices: words.STATE_NAMES },
  { name: "row", kind: "number", key: "row", min: 1, max: 255, optional: true },
];

export function encodeTraceMessage(record: TraceMessage): string {
  return encode(TRACE_MESSAGE_FIELDS, record);
}

export function decodeTraceMessage(bytes: Uint8Array): Decoded<TraceMessage> {
  return decode(TRACE_MESSAGE_FIELDS, bytes);
}
