import { schema, text, type Values } from '../runtime/schema.ts';

/** What pairing leaves on the device. The console can neither show nor set it. */
export const PAIRING = schema(
  { maxBytes: 512 },
  {
    /** The pairing key, as 64 hex digits. Empty while the device is not paired. */
    key: text('key', { maxBytes: 64, default: '', secret: true }),
  },
);
export type Pairing = Values<typeof PAIRING>;
