// What the readers of the formats share.
import { STAND_IN_FOR, STATES, type State } from '../../../../shared/spec/states.ts';
import { nameFrom } from '../../../base/names.ts';
import { MANIFEST_FAULTS } from '../fault-words.ts';
import type { Faults } from '../faults.ts';
import { idFrom } from '../id-from.ts';
import type { PackImages } from '../source/images.ts';
import type { Source } from '../source/source.ts';
import type { StoredCharacter } from '../stored.ts';

export interface Reading {
  source: Source;
  images: PackImages;
  faults: Faults;
}

/** Reads as much of one character as it can, and reports the rest as faults. */
export type CharacterReader = (reading: Reading) => Promise<StoredCharacter | undefined>;

const CORE_STATES = STATES.filter((state) => STAND_IN_FOR[state] === state);

export function requireCoreStates(given: Partial<Record<State, unknown>>, where: string, faults: Faults): void {
  const missing = CORE_STATES.filter((state) => given[state] === undefined);
  if (missing.length > 0) faults.add(MANIFEST_FAULTS.lacks(where, missing.join(', '), CORE_STATES.length));
}

export function entryFrom(writtenId: string, writtenName?: string | null): { id: string; name: string } {
  const id = idFrom(writtenId);
  return { id, name: nameFrom(writtenName ?? '') || nameFrom(writtenId) || id };
}

/** Rounds the moments at which frames change, so that the errors do not add up. */
export function lengthMsOfFrame(index: number, fps: number): number {
  return Math.round(((index + 1) * 1000) / fps) - Math.round((index * 1000) / fps);
}
