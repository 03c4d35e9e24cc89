// Lays reels out as shared/sprite/pack.ts describes.
import {
  MAX_CHARACTER_ID_BYTES,
  MAX_NAME_BYTES,
  PLAYBACKS,
  SPRITE_MOTIONS,
} from '../../../../shared/spec/characters.ts';
import { STATES } from '../../../../shared/spec/states.ts';
import {
  FRAME_ENTRY_BYTES,
  PACK_ID_AT,
  PACK_LENGTH_AT,
  PACK_MAGIC,
  PACK_MAGIC_AT,
  PACK_NAME_AT,
  PACK_SHEET_COUNT_AT,
  PACK_SHEETS_AT,
  PACK_SIDE_AT,
  PALETTE_BYTES,
  SHEET_ENTRY_BYTES,
} from '../../../../shared/sprite/pack.ts';
import type { CharacterEntry } from '../../../base/picture/character.ts';
import { boxAround } from './box.ts';
import { type Palette, paletteFor } from './palette.ts';
import type { Reel, ReelFrame, Reels } from './reel.ts';

const MOST_FRAME_MS = 0xffff;
const EMPTY_BOX = { x: 0, y: 0, width: 0, height: 0 };

/** Adds bytes to the pack, and returns their offset. */
type Append = (block: Buffer) => number;

function frameEntry({ lengthMs, left, top, canvas }: ReelFrame, { entryOf }: Palette, append: Append): Buffer {
  const entryAt = (x: number, y: number): number => entryOf[canvas.pixels[y * canvas.width + x]];
  const box = boxAround(canvas.width, canvas.height, (x, y) => entryAt(x, y) !== 0) ?? EMPTY_BOX;
  const pixels = Buffer.alloc(box.width * box.height);
  for (let y = 0; y < box.height; y++) {
    for (let x = 0; x < box.width; x++) pixels[y * box.width + x] = entryAt(box.x + x, box.y + y);
  }
  const entry = Buffer.alloc(FRAME_ENTRY_BYTES);
  let at = 0;
  for (const value of [Math.min(lengthMs, MOST_FRAME_MS), left + box.x, top + box.y, box.width, box.height]) {
    at = entry.writeUInt16LE(value, at);
  }
  entry.writeUInt32LE(append(pixels), at);
  return entry;
}

function sheetEntry({ frames, playback, motion }: Reel, append: Append): Buffer {
  const palette = paletteFor(frames.map(({ canvas }) => canvas));
  const colours = Buffer.alloc(PALETTE_BYTES);
  for (const [index, colour] of palette.colours.entries()) colours.writeUInt16LE(colour, 2 * index);
  const entry = Buffer.alloc(SHEET_ENTRY_BYTES);
  let at = entry.writeUInt16LE(frames.length);
  at = entry.writeUInt8(PLAYBACKS.indexOf(playback), at);
  at = entry.writeUInt8(SPRITE_MOTIONS.indexOf(motion), at);
  at = entry.writeUInt32LE(append(colours), at);
  entry.writeUInt32LE(append(Buffer.concat(frames.map((frame) => frameEntry(frame, palette, append)))), at);
  return entry;
}

export function writePack({ id, name }: CharacterEntry, side: number, reels: Reels): Uint8Array {
  const head = Buffer.alloc(PACK_SHEETS_AT + STATES.length * SHEET_ENTRY_BYTES);
  const blocks: Buffer[] = [head];
  let length = head.length;
  // States often share frames, so equal blocks are stored once.
  const offsets = new Map<string, number>();
  const append: Append = (block) => {
    const content = block.toString('latin1');
    const known = offsets.get(content);
    if (known !== undefined) return known;
    offsets.set(content, length);
    blocks.push(block);
    length += block.length;
    return length - block.length;
  };

  for (const [index, state] of STATES.entries()) {
    const reel = reels[state];
    if (reel) sheetEntry(reel, append).copy(head, PACK_SHEETS_AT + index * SHEET_ENTRY_BYTES);
  }
  head.writeUInt32LE(PACK_MAGIC, PACK_MAGIC_AT);
  head.writeUInt32LE(length, PACK_LENGTH_AT);
  head.writeUInt16LE(side, PACK_SIDE_AT);
  head.writeUInt16LE(STATES.length, PACK_SHEET_COUNT_AT);
  head.write(id, PACK_ID_AT, MAX_CHARACTER_ID_BYTES);
  head.write(name, PACK_NAME_AT, MAX_NAME_BYTES);
  return new Uint8Array(Buffer.concat(blocks));
}
