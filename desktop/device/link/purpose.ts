// Apart from sealing.ts, since the first frame waits for the listener and node:crypto is slow to load.
import { PURPOSE_BYTES, PURPOSES, type Purpose } from '../../../shared/protocol/link.ts';

/** What a packet claims to be for. Nothing for a beacon. */
export function purposeOf(packet: Uint8Array): Purpose | undefined {
  return PURPOSES.find((purpose) => PURPOSE_BYTES[purpose] === packet[0]);
}
