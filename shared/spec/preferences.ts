import { flag, number, schema, type Values } from '../runtime/schema.ts';

/** What only the device has. The desktop's settings never change it. */
export const PREFERENCES = schema(
  { maxBytes: 128 },
  {
    /** The backlight while the pet is awake, in percent. */
    brightness: number('brightness', { min: 10, max: 100, default: 80 }),
    /** How loud the tunes are, in percent. */
    volume: number('volume', { min: 0, max: 100, default: 40 }),
    /** Whether the device is silent. The key M toggles it. */
    mute: flag('mute', { default: false }),
  },
);
export type Preferences = Values<typeof PREFERENCES>;
