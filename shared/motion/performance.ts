import { isRunning, type Pet } from '../pet/pet.ts';
import { type Playhead, performanceMs } from './playhead.ts';

/** What an order has done to the pet's slot. */
export interface SlotChange {
  isAskedToPerform: boolean;
  /** It has another motion, place or speed. */
  hasMoved: boolean;
  isUnloading: boolean;
}

/** How long the pet is to perform from now, or nothing if that stays as it was. It never performs a mere fallback. */
export function performanceAfter(change: SlotChange, pet: Pet, playhead: Playhead, motion: number): number | undefined {
  const goesOn = change.hasMoved && isRunning(pet, 'perform');
  if (!change.isAskedToPerform && !goesOn) return undefined;
  return change.isUnloading ? 0 : performanceMs(playhead, motion);
}
