import { advance } from '../pet/advance.ts';
import { newPet } from '../pet/new-pet.ts';
import type { Pet, Platform } from '../pet/pet.ts';
import { defaults } from '../runtime/schema.ts';
import { DAY_MS } from '../spec/limits.ts';
import { SETTINGS, type Settings } from '../spec/settings.ts';

type Options = Partial<Settings> & { platform?: Platform; seed?: number };

/** Settings under which a pet left alone only idles and fidgets. */
export const RESTFUL: Options = { strolls: false, desktopSleepMs: DAY_MS };

/** A new pet on the desktop, with the default settings unless told otherwise. */
export function aPet({ platform = 'desktop', seed = 1, ...settings }: Options = {}): Pet {
  return newPet(platform, { ...defaults(SETTINGS), ...settings }, seed);
}

export function aSleepingPet(options: Options = {}): Pet {
  const pet = aPet(options);
  advance(pet, DAY_MS);
  return pet;
}

/** Pets that differ only in their seeds, which are the same on every run. */
export function manyPets(count: number, options: Options = {}): Pet[] {
  return Array.from({ length: count }, (_, seed) => aPet({ ...options, seed }));
}
