// Generated from shared/ by `npm run gen`. Do not edit.
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';
import * as words from './words.ts';

/** What the device tells anyone who listens. The keys up to `t` are ClawPuter's, in ClawPuter's order. */
export interface Beacon {
  /** The coarse state. */
  coarse: words.CoarseState;
  /** The frame of the animation. The receiver wraps it to the frames that it has. */
  frame: number;
  /** The device's mode. */
  mode: words.Mode;
  /** Position, from the left. */
  x?: number;
  /** Position, from the top. */
  y?: number;
  /** Which way the pet faces. */
  facing?: words.Facing;
  /** The weather. */
  weather: words.Weather;
  /** Degrees Celsius. Left out when there is no valid weather. */
  temperature?: number;
  /** The exact state. If it is missing or unknown, `s` stands in. */
  state?: words.State;
  /** Milliseconds spent in that state, modulo a day. */
  stateMs?: number;
  /** Tells one device from another. */
  device?: number;
  /** Drawn at random on each start, so that a new start is told from a late packet. */
  boot?: number;
  /** Counts the beacons since that start. */
  sequence?: number;
  /** Changes whenever an arrow key has moved the pet. A move without a change is a stroll. */
  steering?: number;
  /** Milliseconds left of the hearts that follow a pat. */
  heartsMs?: number;
  /** Milliseconds until the next blink is over. */
  blinkMs?: number;
  /** A weather that the device is only previewing, as in `w`. The pet dresses for it. */
  preview?: words.Weather;
}

export const BEACON_LONGEST_BYTES = 187;

export const BEACON_FIELDS: readonly WireField<Beacon>[] = [
  { name: "coarse", kind: "choice", key: "s", codes: {"idle":0,"happy":1,"sleep":2,"talk":3,"stretch":4,"look":5}, otherwise: "idle", choices: words.COARSE_STATE_NAMES },
  { name: "frame", kind: "number", key: "f", min: 0, max: 2147483647 },
  { name: "mode", kind: "choice", key: "m", choices: words.MODE_NAMES },
  { name: "x", kind: "number", key: "x", min: 0, max: 100, decimals: 2, outside: "clamp", optional: true },
  { name: "y", kind: "number", key: "y", min: 0, max: 100, decimals: 2, outside: "clamp", optional: true },
  { name: "facing", kind: "choice", key: "d", codes: {"right":0,"left":1}, optional: true, choices: words.FACING_NAMES },
  { name: "weather", kind: "choice", key: "w", codes: {"unknown":-1,"clear":0,"partly cloudy":1,"overcast":2,"fog":3,"drizzle":4,"rain":5,"snow":6,"thunder":7}, outside: "ignore", default: "unknown", choices: words.WEATHER_NAMES },
  { name: "temperature", kind: "number", key: "t", min: -999, max: 999, decimals: 1, outside: "ignore", optional: true },
  { name: "state", kind: "choice", key: "st", outside: "ignore", optional: true, choices: words.STATE_NAMES },
  { name: "stateMs", kind: "number", key: "ms", min: 0, max: 86400000, optional: true },
  { name: "device", kind: "number", key: "id", min: 0, max: 2147483647, optional: true },
  { name: "boot", kind: "number", key: "b", min: 0, max: 65535, optional: true },
  { name: "sequence", kind: "number", key: "n", min: 0, max: 2147483647, optional: true },
  { name: "steering", kind: "number", key: "k", min: 0, max: 255, optional: true },
  { name: "heartsMs", kind: "number", key: "p", min: 0, max: 1600, outside: "clamp", optional: true },
  { name: "blinkMs", kind: "number", key: "e", min: 0, max: 9000, outside: "clamp", optional: true },
  { name: "preview", kind: "choice", key: "v", codes: {"unknown":-1,"clear":0,"partly cloudy":1,"overcast":2,"fog":3,"drizzle":4,"rain":5,"snow":6,"thunder":7}, outside: "ignore", optional: true, choices: words.WEATHER_NAMES },
];

export function encodeBeacon(record: Beacon): string {
  return encode(BEACON_FIELDS, record);
}

export function decodeBeacon(bytes: Uint8Array): Decoded<Beacon> {
  return decode(BEACON_FIELDS, bytes);
}
