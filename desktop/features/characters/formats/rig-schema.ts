// shared/characters/design.ts as a schema. The ranges keep the rasteriser's integers from overflowing.
import * as z from 'zod';
import { BONES, EYES, MOUTHS } from '../../../../shared/rig/pose.ts';
import { MAX_SHAPES } from '../../../../shared/rig/rig.ts';
import { CHARACTER_IDS } from '../../../../shared/spec/characters.ts';
import { PET_SIZE } from '../../../../shared/spec/screen.ts';
import { STATES } from '../../../../shared/spec/states.ts';
import { ACCESSORIES } from '../../../../shared/spec/weather.ts';
import { MAX_SHEET_FRAMES } from '../../../../shared/sprite/pack.ts';
import { SCHEMA_FAULTS } from '../fault-words.ts';

const MAX_MARKS = 32;
const MAX_PROPS = 64;

const within = (least: number, most: number): z.ZodNumber => z.number().min(least).max(most);
const pair = (each: z.ZodNumber) => z.tuple([each, each]);
const triple = <T extends z.ZodType>(each: T) => z.tuple([each, each, each]);

const place = within(-128, 128);
const radius = within(0.25, 64);
const angle = within(-720, 720);
const flag = z.boolean().optional();
const hex = z.string().regex(/^#[0-9a-f]{6}$/i, SCHEMA_FAULTS.colour.en);
const bone = z.enum([...BONES, 'crest', 'arm', 'fore', 'hand', 'leg', 'shin']);

const marks = z
  .array(
    z.strictObject({
      at: pair(place),
      radii: pair(radius),
      colour: z.string(),
      tilt: angle.optional(),
      hole: triple(within(-8, 8)).optional(),
      top: within(-1, 1).optional(),
      mirror: flag,
    }),
  )
  .max(MAX_MARKS);

const shapes = z
  .array(
    z.strictObject({
      bone,
      at: triple(place),
      radii: triple(radius),
      turn: triple(angle).optional(),
      colour: z.string(),
      group: z.string(),
      crisp: flag,
      face: flag,
      marks: marks.optional(),
    }),
  )
  .max(MAX_SHAPES);

const pose = z.strictObject({
  ...Object.fromEntries(bone.options.map((name) => [name, triple(angle).optional()])),
  shift: pair(place).optional(),
  height: within(0.25, 2).optional(),
  eyes: z.enum(EYES).optional(),
  mouth: z.enum(MOUTHS).optional(),
});

const stampRow = z
  .string()
  .regex(/^[ -~]*$/, SCHEMA_FAULTS.signs.en)
  .max(PET_SIZE);
const stamp = z
  .strictObject({
    rows: z.array(stampRow).min(1).max(PET_SIZE),
    palette: z.record(z.string(), hex),
    lettered: flag,
  })
  .refine(
    ({ rows, palette }) => [...rows.join('')].every((sign) => sign === '.' || sign in palette),
    SCHEMA_FAULTS.palette.en,
  );

const pathFrame = z
  .int()
  .min(-MAX_SHEET_FRAMES)
  .max(2 * MAX_SHEET_FRAMES);
const path = z
  .array(z.tuple([pathFrame, place, place]))
  .min(1)
  .refine(
    (points) => points.every(([frame], index) => index === 0 || frame >= points[index - 1][0]),
    SCHEMA_FAULTS.order.en,
  );

const props = z.array(z.strictObject({ stamp, bone: z.enum(BONES).optional(), behind: flag, path })).max(MAX_PROPS);

const clip = z
  .strictObject({
    frames: z.int().min(1).max(MAX_SHEET_FRAMES),
    once: flag,
    base: pose.optional(),
    keys: z.record(z.string().regex(/^(0|[1-9]\d*)$/), pose),
    props: props.optional(),
  })
  .refine(({ keys }) => '0' in keys, SCHEMA_FAULTS.firstKey.en)
  .refine(({ keys, frames }) => Object.keys(keys).every((frame) => Number(frame) < frames), SCHEMA_FAULTS.lateKey.en);

const accessory = z.strictObject({
  shapes: shapes.optional(),
  props: props.optional(),
  hides: z.array(z.string()).optional(),
});

/** Every part is optional here, since `extends` may supply it. */
export const rigFileSchema = z
  .strictObject({
    id: z.string(),
    name: z.string(),
    credit: z.string(),
    extends: z.enum(CHARACTER_IDS),
    colours: z.record(z.string(), z.union([hex, triple(hex)], SCHEMA_FAULTS.colours.en)),
    joints: z.partialRecord(bone, triple(place)),
    shapes: shapes.min(1),
    extraShapes: shapes,
    eyes: z.partialRecord(z.enum(EYES), marks),
    mouths: z.partialRecord(z.enum(MOUTHS), marks),
    rest: pose,
    clips: z.partialRecord(z.enum(STATES), clip),
    crumbs: props,
    accessories: z.partialRecord(z.enum(ACCESSORIES).exclude(['none']), accessory),
  })
  .partial();

export type RigFile = z.infer<typeof rigFileSchema>;

const anyMarks = z.array(z.object({}));
const anyShapes = z.array(z.object({ marks: anyMarks.optional() }));

/** Enough of a faulty file for its parts to be checked against each other. */
export const rigOutlineSchema = z
  .object({
    extends: z.enum(CHARACTER_IDS),
    colours: z.object({}),
    shapes: anyShapes,
    extraShapes: anyShapes,
    eyes: z.record(z.string(), anyMarks),
    mouths: z.record(z.string(), anyMarks),
    accessories: z.record(z.string(), z.object({ shapes: anyShapes, hides: z.array(z.unknown()) }).partial()),
  })
  .partial();
