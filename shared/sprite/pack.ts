// A sprite character as one block of bytes, which the device reads in place from its flash.
// Numbers are little-endian, and offsets count from the start of the pack.
import { read16, read31 } from '../maths/bytes.ts';
import {
  MAX_CHARACTER_ID_BYTES,
  MAX_NAME_BYTES,
  PLAYBACKS,
  type Playback,
  SPRITE_MOTIONS,
  type SpriteMotion,
} from '../spec/characters.ts';
import { STAND_IN_FOR, STATES, type State } from '../spec/states.ts';

/** "TPS" and the format's version, 1. */
export const PACK_MAGIC = 0x01535054;

/** Where each part of the head lies. The id and the name are UTF-8, padded with zeros. */
export const PACK_MAGIC_AT = 0;
export const PACK_LENGTH_AT = 4;
export const PACK_SIDE_AT = 8;
export const PACK_SHEET_COUNT_AT = 10;
export const PACK_ID_AT = 12;
export const PACK_NAME_AT = PACK_ID_AT + MAX_CHARACTER_ID_BYTES;
/** One entry for each state, in the order of `STATES`. An entry with no frames is a missing sheet. */
export const PACK_SHEETS_AT = PACK_NAME_AT + MAX_NAME_BYTES;

/** Frame count (16 bits), playback (8), motion (8), then the offsets of the palette and the frames' entries (32 each). */
export const SHEET_ENTRY_BYTES = 12;
/** Milliseconds, left, top, width and height (16 bits each), then the offset of the pixels (32). */
export const FRAME_ENTRY_BYTES = 14;
/** 256 colours of RGB565. A pixel is an index into them, and index 0 is transparent. */
export const PALETTE_BYTES = 512;

export const MAX_PACK_SIDE = 512;
export const MAX_SHEET_FRAMES = 256;

export interface Sheet {
  frames: number;
  playback: Playback;
  motion: SpriteMotion;
  paletteAt: number;
  framesAt: number;
}

/** One picture, cropped to the box within the pack's square that has any pixels. */
export interface SpriteFrame {
  lengthMs: number;
  left: number;
  top: number;
  width: number;
  height: number;
  pixelsAt: number;
}

export function sheetAt(pack: Readonly<Uint8Array>, index: number): Sheet {
  const at = PACK_SHEETS_AT + index * SHEET_ENTRY_BYTES;
  return {
    frames: read16(pack, at),
    // What a later release adds is played as the first of the list.
    playback: PLAYBACKS[pack[at + 2] < PLAYBACKS.length ? pack[at + 2] : 0],
    motion: SPRITE_MOTIONS[pack[at + 3] < SPRITE_MOTIONS.length ? pack[at + 3] : 0],
    paletteAt: read31(pack, at + 4),
    framesAt: read31(pack, at + 8),
  };
}

export function frameOfSheet(pack: Readonly<Uint8Array>, sheet: Sheet, index: number): SpriteFrame {
  const at = sheet.framesAt + index * FRAME_ENTRY_BYTES;
  return {
    lengthMs: read16(pack, at),
    left: read16(pack, at + 2),
    top: read16(pack, at + 4),
    width: read16(pack, at + 6),
    height: read16(pack, at + 8),
    pixelsAt: read31(pack, at + 10),
  };
}

export function hasSheet(pack: Readonly<Uint8Array>, state: State): boolean {
  const index = STATES.indexOf(state);
  return index < read16(pack, PACK_SHEET_COUNT_AT) && sheetAt(pack, index).frames > 0;
}

/** A state's own sheet, or else its stand-in's, or else the one for `idle`. */
export function sheetFor(pack: Readonly<Uint8Array>, state: State): Sheet {
  let shown = state;
  if (!hasSheet(pack, shown)) shown = STAND_IN_FOR[shown];
  if (!hasSheet(pack, shown)) shown = STAND_IN_FOR[shown];
  return sheetAt(pack, STATES.indexOf(hasSheet(pack, shown) ? shown : 'idle'));
}
