import { flag, number, schema, type Values } from '../runtime/schema.ts';
import { DAY_MS } from './limits.ts';

/** The motions that are made by code. A motion is known by a number: theirs are their places here, and files have higher ones. */
export const PROCEDURALS = ['none', 'idle', 'autodance', 'gesture', 'expression'] as const;
export type Procedural = (typeof PROCEDURALS)[number];

export const NONE_MOTION = 0;
export const PROCEDURAL_COUNT = 5;

/** One pass of each, at its usual speed. */
export const PROCEDURAL_MS: Record<Procedural, number> = {
  none: 4000,
  idle: 4000,
  autodance: 16_000,
  gesture: 12_000,
  expression: 12_000,
};

/** With no music, `autodance` keeps this beat. */
export const OWN_BPM = 120;
export const BEAT_MS = 500;

export const MAX_CHARACTERS = 4;
export const MAX_LOADED_FILES = 24;
export const MAX_LOADED = MAX_LOADED_FILES + PROCEDURAL_COUNT;
export const MAX_LAYERS = 3;
/** Of a name, as the device has it. */
export const MOTION_NAME_BYTES = 39;

/** In percent. */
export const SLOWEST_SPEED = 25;
export const USUAL_SPEED = 100;
export const FASTEST_SPEED = 200;

export const MASKS = ['whole', 'upper', 'lower', 'face'] as const;
export type Mask = (typeof MASKS)[number];

/** All that the engine knows of motions. */
export const CUE_MESSAGE = schema(
  { maxBytes: 80 },
  {
    /** The slot plays something other than `none` or `idle`. */
    occupied: flag('occupied', {}),
    /** Music plays, or the stage is open. */
    watched: flag('watched', {}),
    /** Starts `perform` for this long, or ends it with 0. */
    performMs: number('performMs', { min: 0, max: DAY_MS, optional: true }),
  },
);
export type CueMessage = Values<typeof CUE_MESSAGE>;
