import { read16, read31 } from '../maths/bytes.ts';
import {
  FRAME_ENTRY_BYTES,
  frameOfSheet,
  hasSheet,
  MAX_PACK_SIDE,
  MAX_SHEET_FRAMES,
  PACK_LENGTH_AT,
  PACK_MAGIC,
  PACK_MAGIC_AT,
  PACK_SHEET_COUNT_AT,
  PACK_SHEETS_AT,
  PACK_SIDE_AT,
  PALETTE_BYTES,
  SHEET_ENTRY_BYTES,
  type Sheet,
  sheetAt,
} from './pack.ts';

function isSoundSheet(pack: Readonly<Uint8Array>, sheet: Sheet, length: number, side: number): boolean {
  if (sheet.frames === 0) return true;
  if (sheet.frames > MAX_SHEET_FRAMES || sheet.paletteAt > length - PALETTE_BYTES) return false;
  if (sheet.framesAt > length - sheet.frames * FRAME_ENTRY_BYTES) return false;
  for (let index = 0; index < sheet.frames; index++) {
    const frame = frameOfSheet(pack, sheet, index);
    if (frame.lengthMs === 0 || frame.left + frame.width > side || frame.top + frame.height > side) return false;
    if (frame.pixelsAt > length - frame.width * frame.height) return false;
  }
  return true;
}

/** Whether these bytes begin with a pack that can be drawn without reading outside it. They may be any bytes at all. */
export function isSoundPack(pack: Readonly<Uint8Array>): boolean {
  if (pack.length < PACK_SHEETS_AT || read31(pack, PACK_MAGIC_AT) !== PACK_MAGIC) return false;
  const length = read31(pack, PACK_LENGTH_AT);
  const side = read16(pack, PACK_SIDE_AT);
  const sheets = read16(pack, PACK_SHEET_COUNT_AT);
  if (length > pack.length || side === 0 || side > MAX_PACK_SIDE) return false;
  if (PACK_SHEETS_AT + sheets * SHEET_ENTRY_BYTES > length) return false;
  for (let index = 0; index < sheets; index++) {
    if (!isSoundSheet(pack, sheetAt(pack, index), length, side)) return false;
  }
  return hasSheet(pack, 'idle');
}
