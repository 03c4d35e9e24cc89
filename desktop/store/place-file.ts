import { z } from 'zod';
import type { Point } from '../overlay/window.ts';
import type { Home } from './home.ts';
import { readJson, writeJson } from './json-file.ts';

const FILE = 'place.json';
const fraction = z.number().min(0).max(1);
const schema = z.object({ parkedAt: z.object({ x: fraction, y: fraction }).optional() });

/** Where a drag has parked the pet, in fractions of the screen. */
export function readParkedAt(home: Home): Point | undefined {
  return readJson(home, FILE, schema)?.parkedAt;
}

export function writeParkedAt(home: Home, parkedAt: Point | undefined): void {
  writeJson(home, FILE, { parkedAt });
}
