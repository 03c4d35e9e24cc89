// What a stored scene may hold, and what may be asked of a running one.
import * as z from 'zod';
import { FOLLOWS, SCENE_ACTIONS, THE_PET } from '../../../shared/motion/scene.ts';
import { BONES } from '../../../shared/rig/pose.ts';
import { MAX_CHARACTER_ID_BYTES } from '../../../shared/spec/characters.ts';
import {
  FASTEST_SPEED,
  MASKS,
  MAX_CHARACTERS,
  MAX_LAYERS,
  NONE_MOTION,
  SLOWEST_SPEED,
} from '../../../shared/spec/motions.ts';
import { MAX_PRESET_NAME, MAX_PRESETS, MOST_OFFSET_DEGREES, type SceneState } from './scene-state.ts';

const motion = z.int32().min(0);
const character = z
  .int()
  .min(0)
  .max(MAX_CHARACTERS - 1)
  .default(THE_PET);
const id = z.string().min(1).max(MAX_CHARACTER_ID_BYTES);
const name = z.string().trim().min(1).max(MAX_PRESET_NAME);
const degrees = z.int().min(-MOST_OFFSET_DEGREES).max(MOST_OFFSET_DEGREES);

const tuning = z.object({
  speed: z.int().min(SLOWEST_SPEED).max(FASTEST_SPEED),
  offsets: z.partialRecord(z.enum(BONES), z.tuple([degrees, degrees, degrees])),
  layers: z.array(z.object({ motion, weight: z.int().min(0).max(100), mask: z.enum(MASKS) })).max(MAX_LAYERS),
});
const tunings = z.record(z.string().regex(/^\d+$/), tuning);
const pins = z.array(motion).default([]);

export const SCENE_STATE: z.ZodType<SceneState> = z.object({
  loaded: z.array(motion),
  defaultMotion: motion,
  characters: z
    .array(z.object({ id: id.optional(), chosen: z.int32().min(FOLLOWS), isPinned: z.boolean(), tunings, pins }))
    .min(1)
    .max(MAX_CHARACTERS),
  offstage: z.array(z.object({ id, tunings, pins })).default([]),
  tunings,
  presets: z.array(z.object({ name, tuning })).max(MAX_PRESETS),
});

/** These change what is stored. */
const EDITS = [
  z.object({ do: z.enum(SCENE_ACTIONS), motion: motion.default(NONE_MOTION), character }),
  z.object({ do: z.literal('tune'), motion, character, tuning }),
  z.object({ do: z.literal('savePreset'), name, tuning }),
  z.object({ do: z.literal('deletePreset'), name }),
  z.object({ do: z.literal('addCharacter'), id }),
  z.object({ do: z.literal('removeCharacter'), character }),
  /** Removes every character that has this id. */
  z.object({ do: z.literal('sendOff'), id }),
  /** Takes a file motion out of the library. */
  z.object({ do: z.literal('remove'), motion }),
] as const;

export const SCENE_REQUEST = z.discriminatedUnion('do', [
  ...EDITS,
  /** Each of these three first puts the motion in the character's slot, if it is not there. */
  z.object({ do: z.enum(['play', 'pause']), motion, character }),
  z.object({ do: z.literal('seek'), motion, character, atMs: z.int32().min(0) }),
  /** The stage is in view, or music plays. It holds for a few seconds, so a page keeps saying it. */
  z.object({ do: z.literal('watch') }),
  /** Likewise. `beats` counts from the first beat of the music. With no `beat`, it has stopped. */
  z.object({
    do: z.literal('music'),
    beat: z.object({ bpm: z.number().min(15).max(360), beats: z.number().min(-1e6).max(1e6) }).optional(),
  }),
]);

export type SceneEdit = z.output<(typeof EDITS)[number]>;
export type SceneOrder = z.output<typeof SCENE_REQUEST>;
/** As it is sent, with the defaults left out. */
export type SceneRequest = z.input<typeof SCENE_REQUEST>;
