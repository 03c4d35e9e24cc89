// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';
import * as words from './words.ts';

/** A choice that was made on the device. It is sent in every connection until a `scene` has heard it. */
export interface DecisionMessage {
  serial: number;
  action?: words.SceneAction;
  motion: number;
}

export const DECISION_MESSAGE_LONGEST_BYTES = 51;

export const DECISION_MESSAGE_FIELDS: readonly WireField<DecisionMessage>[] = [
  { name: "serial", kind: "number", key: "n", min: 0, max: 2147483647 },
  { name: "action", kind: "choice", key: "do", outside: "ignore", optional: true, choices: words.SCENE_ACTION_NAMES },
  { name: "motion", kind: "number", key: "motion", min: 0, max: 2147483647 },
];

export function encodeDecisionMessage(record: DecisionMessage): string {
  return encode(DECISION_MESSAGE_FIELDS, record);
}

export function decodeDecisionMessage(bytes: Uint8Array): Decoded<DecisionMessage> {
  return decode(DECISION_MESSAGE_FIELDS, bytes);
}
