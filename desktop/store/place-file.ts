import { z } from 'zod';
import type { Spot } from '../pet/placement.ts';
import type { Home } from './home.ts';
import { readJson, writeJson } from './json-file.ts';

const FILE = 'place.json';
const fraction = z.number().min(0).max(1);
const schema = z.object({ parkedAt: z.object({ x: fraction, y: fraction, screen: z.string().optional() }).optional() });

/** Where a drag has parked the pet. */
export function readParkedAt(home: Home): Spot | undefined {
  return readJson(home, FILE, schema)?.parkedAt;
}

export function writeParkedAt(home: Home, parkedAt: Spot | undefined): void {
  writeJson(home, FILE, { parkedAt });
}
