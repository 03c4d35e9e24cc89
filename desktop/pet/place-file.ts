import type { Home } from '../base/store/home.ts';
import { readJson, type Schema, writeJson } from '../base/store/json-file.ts';
import type { Spot } from './placement.ts';

const FILE = 'place.json';

const isFraction = (value: unknown): boolean => typeof value === 'number' && value >= 0 && value <= 1;

/** By hand, since the first frame waits for it, and zod is slow to load. */
const schema: Schema<{ parkedAt?: Spot }> = {
  safeParse(stored) {
    const data = stored as { parkedAt?: Spot } | null | undefined;
    const spot = data?.parkedAt;
    const isSound = spot === undefined || (isFraction(spot?.x) && isFraction(spot.y));
    return data && isSound ? { success: true, data } : { success: false };
  },
};

/** Where a drag has parked the pet. */
export function readParkedAt(home: Home): Spot | undefined {
  return readJson(home, FILE, schema)?.parkedAt;
}

export function writeParkedAt(home: Home, parkedAt: Spot | undefined): void {
  writeJson(home, FILE, { parkedAt });
}
