// Generated from shared/ by `npm run gen`. Do not edit.
import type { Text } from '../../shared/runtime/text.ts';
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';
import * as words from './words.ts';

/** The whole pet but its settings. The device sends it in a `snapshot`, and the desktop in a `takeover`. */
export interface Snapshot {
  state: words.State;
  stateMs: number;
  formerState: words.State;
  formerMs: number;
  random: number;
  /** The open ones, as in `joy=1200 hearts=1200`. */
  timers: Text<256>;
  habits: Text<256>;
  quietMs: number;
  /** A letter for each session number: `i`dle, `r`unning or `w`aiting, in capitals once it has been celebrated. */
  sessions: Text<128>;
  dragged: boolean;
  talking: boolean;
  owesWake: boolean;
  led: boolean;
  facing: words.Facing;
  x: number;
  y: number;
  steerX: number;
  steerY: number;
  occupied: boolean;
  watched: boolean;
}

export const SNAPSHOT_LONGEST_BYTES = 963;

export const SNAPSHOT_FIELDS: readonly WireField<Snapshot>[] = [
  { name: "state", kind: "choice", key: "state", otherwise: "idle", choices: words.STATE_NAMES },
  { name: "stateMs", kind: "number", key: "stateMs", min: 0, max: 86400000 },
  { name: "formerState", kind: "choice", key: "former", otherwise: "idle", choices: words.STATE_NAMES },
  { name: "formerMs", kind: "number", key: "formerMs", min: 0, max: 86400000 },
  { name: "random", kind: "number", key: "random", min: -2147483648, max: 2147483647 },
  { name: "timers", kind: "text", key: "windows", maxBytes: 256, plain: true },
  { name: "habits", kind: "text", key: "habits", maxBytes: 256, plain: true },
  { name: "quietMs", kind: "number", key: "quietMs", min: 0, max: 86400000 },
  { name: "sessions", kind: "text", key: "sessions", maxBytes: 128, plain: true },
  { name: "dragged", kind: "flag", key: "dragged" },
  { name: "talking", kind: "flag", key: "talking" },
  { name: "owesWake", kind: "flag", key: "owesWake" },
  { name: "led", kind: "flag", key: "led" },
  { name: "facing", kind: "choice", key: "facing", choices: words.FACING_NAMES },
  { name: "x", kind: "number", key: "x", min: 0, max: 100000 },
  { name: "y", kind: "number", key: "y", min: 0, max: 100000 },
  { name: "steerX", kind: "number", key: "steerX", min: -1, max: 1 },
  { name: "steerY", kind: "number", key: "steerY", min: -1, max: 1 },
  { name: "occupied", kind: "flag", key: "occupied", default: false },
  { name: "watched", kind: "flag", key: "watched", default: false },
];

export function encodeSnapshot(record: Snapshot): string {
  return encode(SNAPSHOT_FIELDS, record);
}

export function decodeSnapshot(bytes: Uint8Array): Decoded<Snapshot> {
  return decode(SNAPSHOT_FIELDS, bytes);
}
