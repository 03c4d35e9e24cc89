import { rmSync } from 'node:fs';
import { z } from 'zod';
import { KEY_DIGITS } from '../../shared/spec/messages.ts';
import type { Home } from './home.ts';
import { readJson } from './json-file.ts';

export const PAIRING_FILE = 'pairing.json';

const schema = z.object({
  version: z.literal(1),
  device: z.int(),
  key: z.hex().length(KEY_DIGITS),
  /** The USB serial number, by which the device is found without opening any other port. */
  usbSerial: z.string().optional(),
});

export type PairedDevice = Omit<z.infer<typeof schema>, 'version'>;

export function readPairing(home: Home): PairedDevice | undefined {
  return readJson(home, PAIRING_FILE, schema);
}

export function writePairing(home: Home, paired: PairedDevice): void {
  home.write(PAIRING_FILE, `${JSON.stringify({ version: 1, ...paired })}\n`);
}

export function forgetPairing(home: Home): void {
  rmSync(home.pathOf(PAIRING_FILE), { force: true });
}
