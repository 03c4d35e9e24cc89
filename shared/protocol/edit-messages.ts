import { number, schema, type Values } from '../runtime/schema.ts';
import { LARGEST_INTEGER } from '../spec/limits.ts';

/** What `settings` and `weatherSettings` carry besides their keys. `decision` and `scene` have the same among their own. */
export const EDIT_STAMP = schema(
  { maxBytes: 48 },
  {
    /** From the device: the number of this edit. */
    serial: number('n', { min: 0, max: LARGEST_INTEGER, optional: true }),
    /** From the desktop: the number of the last edit of this kind that it has stored. */
    heard: number('heard', { min: 0, max: LARGEST_INTEGER, optional: true }),
  },
);
export type EditStamp = Values<typeof EDIT_STAMP>;

/** What the owner has changed of one record on the device, and no desktop has stored yet. Only the device keeps it. */
export const EDITED_KEYS = schema(
  { maxBytes: 48 },
  {
    /** A bit for each key, in the schema's order. The city shares its bit with its coordinates. */
    keys: number('keys', { min: 0, max: LARGEST_INTEGER, default: 0 }),
    /** Drawn at random with each change, so that none is taken for one from before a reset. */
    serial: number('n', { min: 0, max: LARGEST_INTEGER, optional: true }),
  },
);
export type EditedKeys = Values<typeof EDITED_KEYS>;
