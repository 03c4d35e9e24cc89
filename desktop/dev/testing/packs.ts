// Packs in other projects' formats, drawn by code.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import sharp, { type Sharp } from 'sharp';
import { fillBox } from '../../../shared/canvas/canvas.ts';
import type { Playback, SpriteMotion } from '../../../shared/spec/characters.ts';
import { STATES, type State } from '../../../shared/spec/states.ts';
import { newCanvas } from '../../base/picture/rgba.ts';
import type { Reel } from '../../features/characters/bake/reel.ts';

interface SheetEntry {
  sheet: string;
  frames: number;
  fps: number;
  playback: Playback;
  motion?: SpriteMotion;
}

interface WhaleGirlManifest {
  default: string;
  characters: Record<string, { name: string; credit: string; states: Partial<Record<State, SheetEntry>> }>;
}

type Play = Omit<SheetEntry, 'sheet'>;
const still = (motion: SpriteMotion): Play => ({ frames: 1, fps: 2, playback: 'loop', motion });

/** The 15 core states, which between them use every playback and every motion. */
export const BLOB_STATES: Partial<Record<State, Play>> = {
  idle: { frames: 3, fps: 4, playback: 'blink' },
  walk: { frames: 3, fps: 6, playback: 'pingpong' },
  working: { frames: 4, fps: 4, playback: 'loop' },
  wake: { frames: 3, fps: 3, playback: 'once' },
  eat: { frames: 2, fps: 6, playback: 'loop' },
  play: { frames: 3, fps: 4, playback: 'loop' },
  error: { frames: 2, fps: 8, playback: 'once', motion: 'shake' },
  joy: still('bob'),
  wait: still('wiggle'),
  sleep: still('squash'),
  disappointed: still('sigh'),
  celebrate: still('hop'),
  drag: still('tilt'),
  think: still('float'),
  welcome: still('wave'),
};

/** The body's colour tells which sheet or row, and which frame, is showing. RGB565 keeps it exactly. */
export function blobColour(row: number, column: number): [number, number, number] {
  return [64 + 8 * row, 200 - 8 * (column % 24), 160];
}

/** A ball that faces left: it has one eye and a beak on that side, and a crest that moves with each frame. */
function paintBlob(x: number, y: number, row: number, column: number): number[] | undefined {
  const isIn = (atX: number, atY: number, radius: number): boolean => Math.hypot(x - atX, y - atY) < radius;
  if (isIn(0.38, 0.48, 0.05)) return [255, 255, 255];
  if (isIn(0.2, 0.6, 0.08)) return [255, 160, 0];
  if (isIn(0.53, 0.6, 0.3) || isIn(0.4 + 0.07 * (column % 5), 0.26, 0.1)) return blobColour(row, column);
  return undefined;
}

/** A grid of blobs on transparent black. */
export function blobImage(width: number, height: number, columns: number, rows: number, firstRow = 0): Sharp {
  const raw = { width: width * columns, height: height * rows, channels: 4 } as const;
  const rgba = Buffer.alloc(raw.width * raw.height * 4);
  for (let y = 0; y < raw.height; y++) {
    for (let x = 0; x < raw.width; x++) {
      const row = firstRow + Math.floor(y / height);
      const colour = paintBlob((x % width) / width, (y % height) / height, row, Math.floor(x / width));
      if (colour) rgba.set([...colour, 255], (y * raw.width + x) * 4);
    }
  }
  return sharp(rgba, { raw });
}

export interface WhaleGirlOptions {
  id?: string;
  name?: string;
  /** The side of a frame. */
  side?: number;
  /** Replaces or adds states, or with `undefined` leaves them out. Their sheets are drawn to match. */
  states?: Partial<Record<State, Play | undefined>>;
  /** Changes the manifest after the sheets are drawn. */
  edit?: (manifest: WhaleGirlManifest) => void;
}

/** Writes manifest.json and its sheets, and returns the folder. A state's row in `blobColour` is its place in `STATES`. */
export async function writeWhaleGirlPack(folder: string, options: WhaleGirlOptions = {}): Promise<string> {
  const { id = 'blob', name = 'Blob', side = 64, edit } = options;
  const plays = { ...BLOB_STATES, ...options.states };
  const states: Partial<Record<State, SheetEntry>> = {};
  mkdirSync(join(folder, 'characters', id), { recursive: true });
  for (const [row, state] of STATES.entries()) {
    const play = plays[state];
    if (!play) continue;
    states[state] = { sheet: `${state}.png`, ...play };
    await blobImage(side, side, play.frames, 1, row).toFile(join(folder, 'characters', id, `${state}.png`));
  }
  const manifest: WhaleGirlManifest = { default: id, characters: { [id]: { name, credit: 'Twinpet', states } } };
  edit?.(manifest);
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify(manifest, null, 2));
  return folder;
}

export interface CodexOptions {
  manifest?: object;
  manifestName?: string;
  imageName?: string;
  frame?: { width: number; height: number; columns: number; rows: number };
}

/** Writes a Codex pet, by default of version 1, and returns the folder. */
export async function writeCodexPack(folder: string, options: CodexOptions = {}): Promise<string> {
  const {
    manifest = { id: 'dot', displayName: 'Dot' },
    manifestName = 'pet.json',
    imageName = 'spritesheet.webp',
  } = options;
  const { width, height, columns, rows } = options.frame ?? { width: 192, height: 208, columns: 8, rows: 9 };
  mkdirSync(folder, { recursive: true });
  const image = blobImage(width, height, columns, rows);
  await (imageName.endsWith('.webp') ? image.webp({ lossless: true, effort: 0 }) : image).toFile(
    join(folder, imageName),
  );
  writeFileSync(join(folder, manifestName), JSON.stringify(manifest));
  return folder;
}

/** Every file below a folder, by its path from there. */
export function filesIn(folder: string): Record<string, Buffer> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path).replaceAll('\\', '/'), readFileSync(path)]));
}

/** Frames that each are a flat 10 × 20 block on the floor, left of the middle. Frame `n` has the colour `first + n`. */
export function blockReel(
  lengthsMs: number[],
  playback: Playback = 'loop',
  motion: SpriteMotion = 'none',
  first = 1,
): Reel {
  const frames = lengthsMs.map((lengthMs, index) => {
    const canvas = newCanvas(10, 20);
    fillBox(canvas, 0, 0, 10, 20, first + index);
    return { lengthMs, left: 30, top: 70, canvas };
  });
  return { playback, motion, frames };
}
