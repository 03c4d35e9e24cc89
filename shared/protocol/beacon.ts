import { choice, number, schema, type Values } from '../runtime/schema.ts';
import { DAY_MS, LARGEST_INTEGER } from '../spec/limits.ts';
import { COARSE_STATES, FACINGS, STATES } from '../spec/states.ts';
import { BLINK_GAP, JOY_MS } from '../spec/timings.ts';
import { WEATHER_CODES, WEATHERS } from '../spec/weather.ts';

export const BEACON_PORT = 19_820;
export const BEACON_EVERY_MS = 200;
/** After this long without a beacon, the desktop leads. */
export const SILENCE_MS = 3000;

export const MODES = ['COMPANION', 'CHAT', 'SETUP'] as const;
export type Mode = (typeof MODES)[number];

/** The right and bottom edge, which the wire writes as 1.00. */
export const WIRE_EDGE = 100;
export const LAST_BOOT = 0xffff;
export const LAST_STEERING = 0xff;

/** What the device tells anyone who listens. The keys up to `t` are ClawPuter's, in ClawPuter's order. */
export const BEACON = schema(
  { maxBytes: 199, reserved: ['h', 'rh'] },
  {
    /** The coarse state. */
    coarse: choice('s', COARSE_STATES, {
      codes: { idle: 0, happy: 1, sleep: 2, talk: 3, stretch: 4, look: 5 },
      otherwise: 'idle',
    }),
    /** The frame of the animation. The receiver wraps it to the frames that it has. */
    frame: number('f', { min: 0, max: LARGEST_INTEGER }),
    /** The device's mode. */
    mode: choice('m', MODES, {}),
    /** Position, from the left. */
    x: number('x', { min: 0, max: WIRE_EDGE, decimals: 2, outside: 'clamp', optional: true }),
    /** Position, from the top. */
    y: number('y', { min: 0, max: WIRE_EDGE, decimals: 2, outside: 'clamp', optional: true }),
    /** Which way the pet faces. */
    facing: choice('d', FACINGS, { codes: { right: 0, left: 1 }, optional: true }),
    /** The weather. */
    weather: choice('w', WEATHERS, {
      codes: WEATHER_CODES,
      outside: 'ignore',
      default: 'unknown',
    }),
    /** Degrees Celsius. Left out when there is no valid weather. */
    temperature: number('t', { min: -999, max: 999, decimals: 1, outside: 'ignore', optional: true }),
    /** The exact state. If it is missing or unknown, `s` stands in. */
    state: choice('st', STATES, { outside: 'ignore', optional: true }),
    /** Milliseconds spent in that state, modulo a day. */
    stateMs: number('ms', { min: 0, max: DAY_MS, optional: true }),
    /** Tells one device from another. */
    device: number('id', { min: 0, max: LARGEST_INTEGER, optional: true }),
    /** Drawn at random on each start, so that a new start is told from a late packet. */
    boot: number('b', { min: 0, max: LAST_BOOT, optional: true }),
    /** Counts the beacons since that start. */
    sequence: number('n', { min: 0, max: LARGEST_INTEGER, optional: true }),
    /** Changes whenever an arrow key has moved the pet. A move without a change is a stroll. */
    steering: number('k', { min: 0, max: LAST_STEERING, optional: true }),
    /** Milliseconds left of the hearts that follow a pat. */
    heartsMs: number('p', { min: 0, max: JOY_MS, outside: 'clamp', optional: true }),
    /** Milliseconds until the next blink is over. */
    blinkMs: number('e', { min: 0, max: BLINK_GAP.maxMs, outside: 'clamp', optional: true }),
    /** A weather that the device is only previewing, as in `w`. The pet dresses for it. */
    preview: choice('v', WEATHERS, { codes: WEATHER_CODES, outside: 'ignore', optional: true }),
  },
);
export type Beacon = Values<typeof BEACON>;
