import { wrapMul } from '../runtime/integer.ts';
import { LARGEST_INTEGER } from '../spec/limits.ts';

export const EMPTY_CHECKSUM = 0x011c9dc5;

export function withNumber(checksum: number, value: number): number {
  return wrapMul(checksum ^ value, 0x01000193) & LARGEST_INTEGER;
}

/** FNV-1a in 31 bits, a piece at a time. It names a file and shows damage; the link itself keeps forgers out. */
export function addToChecksum(checksum: number, bytes: Readonly<Uint8Array>): number {
  let sum = checksum;
  for (let at = 0; at < bytes.length; at++) sum = withNumber(sum, bytes[at]);
  return sum;
}
