// Little-endian numbers in bytes.

export function read16(bytes: Readonly<Uint8Array>, at: number): number {
  return bytes[at] | (bytes[at + 1] << 8);
}

/** The top bit is dropped, so an offset is never negative. */
export function read31(bytes: Readonly<Uint8Array>, at: number): number {
  return read16(bytes, at) | ((read16(bytes, at + 2) & 0x7fff) << 16);
}
