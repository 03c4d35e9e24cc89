// What the two platforms tell each other of motions. A list is as hex-list.ts writes it, in 32 bits unless it says otherwise.
import { OFFSET_COUNT } from '../motion/act.ts';
import { DANCE_FRAME_BYTES, DANCE_HEAD_BYTES, MAX_DANCE_FRAMES } from '../motion/dance.ts';
import { MAX_DECISIONS } from '../motion/decisions.ts';
import { FOLLOWS, SCENE_ACTIONS } from '../motion/scene.ts';
import { choice, flag, number, schema, text, type Values } from '../runtime/schema.ts';
import { DAY_MS, LARGEST_INTEGER } from '../spec/limits.ts';
import {
  FASTEST_SPEED,
  MAX_LAYERS,
  MAX_LOADED,
  MAX_LOADED_FILES,
  MOTION_NAME_BYTES,
  NONE_MOTION,
  SLOWEST_SPEED,
  USUAL_SPEED,
} from '../spec/motions.ts';

export const LOADED_DIGITS = 8 * MAX_LOADED;
export const UNLOADED_DIGITS = 8 * MAX_LOADED_FILES;

/** The scene, as far as it concerns the pet. The device forgets every file that it does not name. */
export const SCENE_MESSAGE = schema(
  { maxBytes: 560 },
  {
    loaded: text('loaded', { maxBytes: LOADED_DIGITS, plain: true }),
    /** Other files of the library, as many as make `MAX_LOADED_FILES` in all. */
    unloaded: text('unloaded', { maxBytes: UNLOADED_DIGITS, plain: true }),
    defaultMotion: number('default', { min: 0, max: LARGEST_INTEGER }),
    chosen: number('chosen', { min: FOLLOWS, max: LARGEST_INTEGER }),
    isPinned: flag('pinned', {}),
    /** The number of the last `decision` that has gone into it. */
    heard: number('heard', { min: 0, max: LARGEST_INTEGER, optional: true }),
  },
);
export type SceneMessage = Values<typeof SCENE_MESSAGE>;

export const LAYER_WORDS = 3;
export const LAYERS_DIGITS = 8 * LAYER_WORDS * MAX_LAYERS;
export const OFFSET_BYTES = 2;
export const OFFSETS_DIGITS = 2 * OFFSET_BYTES * OFFSET_COUNT;

/** One motion, with the pet's settings for it. A dance is known by its checksum. */
export const MOTION_MESSAGE = schema(
  { maxBytes: 720 },
  {
    motion: number('motion', { min: 0, max: LARGEST_INTEGER }),
    /** These settings are the copy that the pet has pinned. */
    isPinned: flag('pinned', { default: false }),
    name: text('name', { maxBytes: MOTION_NAME_BYTES, default: '' }),
    dance: number('dance', { min: 0, max: LARGEST_INTEGER, default: 0 }),
    lengthMs: number('lengthMs', { min: 1, max: DAY_MS }),
    speed: number('speed', { min: SLOWEST_SPEED, max: FASTEST_SPEED, default: USUAL_SPEED }),
    /** For each layer its dance, its weight, and its mask's place in `MASKS`. */
    layers: text('layers', { maxBytes: LAYERS_DIGITS, plain: true, default: '' }),
    /** Degrees about x, y and z for each of `BONES`, in 16 bits. Empty if there are none. */
    offsets: text('offsets', { maxBytes: OFFSETS_DIGITS, plain: true, default: '' }),
  },
);
export type MotionMessage = Values<typeof MOTION_MESSAGE>;

/** The playhead is told again this often while it runs, since no two clocks agree. */
export const PLAYHEAD_EVERY_MS = 2000;

export const PLAYHEAD_MESSAGE = schema(
  { maxBytes: 160 },
  {
    motion: number('motion', { min: 0, max: LARGEST_INTEGER }),
    atMs: number('atMs', { min: 0, max: DAY_MS }),
    lengthMs: number('lengthMs', { min: 1, max: DAY_MS }),
    rate: number('rate', { min: 1, max: 100_000, outside: 'clamp' }),
    isPaused: flag('paused', {}),
    isHandled: flag('handled', {}),
    /** When it stood there, by the `at` of the device's snapshots. So a message that comes late is still right. */
    whenMs: number('when', { min: 0, max: DAY_MS }),
  },
);
export type PlayheadMessage = Values<typeof PLAYHEAD_MESSAGE>;

/** A choice that was made on the device. It is sent in every connection until a `scene` has heard it. */
export const DECISION_MESSAGE = schema(
  { maxBytes: 80 },
  {
    serial: number('n', { min: 0, max: LARGEST_INTEGER }),
    action: choice('do', SCENE_ACTIONS, { outside: 'ignore', optional: true }),
    motion: number('motion', { min: 0, max: LARGEST_INTEGER }),
  },
);
export type DecisionMessage = Values<typeof DECISION_MESSAGE>;

export const MAX_DANCE_BYTES = DANCE_HEAD_BYTES + MAX_DANCE_FRAMES * DANCE_FRAME_BYTES;

/** The device asks for a dance, in place of any other. */
export const WANT_MESSAGE = schema(
  { maxBytes: 48 },
  {
    dance: number('dance', { min: 0, max: LARGEST_INTEGER }),
    /** It has this many bytes already. */
    from: number('from', { min: 0, max: MAX_DANCE_BYTES }),
  },
);
export type WantMessage = Values<typeof WANT_MESSAGE>;

/** The answer to a `want`. The dance's pieces follow in order, as `steps`. */
export const DANCE_MESSAGE = schema(
  { maxBytes: 64 },
  {
    dance: number('dance', { min: 0, max: LARGEST_INTEGER }),
    from: number('from', { min: 0, max: MAX_DANCE_BYTES }),
    /** The whole length, or 0 if the desktop cannot read it. */
    bytes: number('bytes', { min: 0, max: MAX_DANCE_BYTES }),
  },
);
export type DanceMessage = Values<typeof DANCE_MESSAGE>;

export const DANCE_FAULTS = ['noRoom', 'unstored'] as const;
export type DanceFault = (typeof DANCE_FAULTS)[number];

/** The device gives a dance up. */
export const DECLINE_MESSAGE = schema(
  { maxBytes: 48 },
  {
    dance: number('dance', { min: 0, max: LARGEST_INTEGER }),
    fault: choice('fault', DANCE_FAULTS, { otherwise: 'unstored' }),
  },
);
export type DeclineMessage = Values<typeof DECLINE_MESSAGE>;

export const DECISION_BYTES = 5;
export const DECISIONS_DIGITS = 2 * DECISION_BYTES * MAX_DECISIONS;

/** What the device stores of its scene. */
export const SCENE_RECORD = schema(
  { maxBytes: 1024 },
  {
    loaded: text('loaded', { maxBytes: LOADED_DIGITS, plain: true, default: '' }),
    defaultMotion: number('default', { min: 0, max: LARGEST_INTEGER, default: NONE_MOTION }),
    chosen: number('chosen', { min: FOLLOWS, max: LARGEST_INTEGER, default: FOLLOWS }),
    isPinned: flag('pinned', { default: false }),
    /** Those that the desktop has not heard: each a motion, and a byte for the action's place in `SCENE_ACTIONS`. */
    decisions: text('decisions', { maxBytes: DECISIONS_DIGITS, plain: true, default: '' }),
    /** The number of the first of them, or of the next. */
    serial: number('n', { min: 0, max: LARGEST_INTEGER, optional: true }),
  },
);
export type SceneRecord = Values<typeof SCENE_RECORD>;
