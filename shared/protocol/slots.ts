// The device's data partition has two slots for a pack, so that the old one stays whole while a new one arrives.

import { read31 } from '../maths/bytes.ts';
import { PIECE_BYTES } from './link.ts';

export const PACK_SLOTS = 2;
/** A whole number of sectors. */
export const SLOT_BYTES = 176 * 4096;

/** A slot begins with a mark of three little-endian words, which is written last of all. */
export const MARK_GENERATION_AT = 0;
export const MARK_LENGTH_AT = 4;
export const MARK_CHECKSUM_AT = 8;
export const MARK_BYTES = 12;
export const SLOT_PACK_AT = PIECE_BYTES;

export interface SlotMark {
  /** The greater is the newer. */
  generation: number;
  length: number;
  checksum: number;
}

export function markOfSlot(slot: Readonly<Uint8Array>): SlotMark {
  return {
    generation: read31(slot, MARK_GENERATION_AT),
    length: read31(slot, MARK_LENGTH_AT),
    checksum: read31(slot, MARK_CHECKSUM_AT),
  };
}

export function writeMark(bytes: Uint8Array, mark: SlotMark): void {
  for (let index = 0; index < 4; index++) {
    bytes[MARK_GENERATION_AT + index] = mark.generation >> (8 * index);
    bytes[MARK_LENGTH_AT + index] = mark.length >> (8 * index);
    bytes[MARK_CHECKSUM_AT + index] = mark.checksum >> (8 * index);
  }
}
