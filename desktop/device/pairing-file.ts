import * as z from 'zod';
import { KEY_DIGITS } from '../../shared/protocol/messages.ts';
import type { Home } from '../base/store/home.ts';
import { readJson, removeJson, writeJson } from '../base/store/json-file.ts';

export const PAIRING_FILE = 'pairing.json';

const schema = z.object({
  device: z.int(),
  key: z.hex().length(KEY_DIGITS),
  /** The USB serial number, by which the device is found without opening any other port. */
  usbSerial: z.string().optional(),
});

export type PairedDevice = z.infer<typeof schema>;

export function readPairing(home: Home): PairedDevice | undefined {
  return readJson(home, PAIRING_FILE, schema);
}

export function writePairing(home: Home, paired: PairedDevice): void {
  writeJson(home, PAIRING_FILE, paired);
}

export function forgetPairing(home: Home): void {
  removeJson(home, PAIRING_FILE);
}
