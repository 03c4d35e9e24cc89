import type { CueMessage } from '../spec/motions.ts';
import type { Pet } from './pet.ts';
import { settle } from './settle.ts';

/** Tells the pet what its scene is doing. Being asked to perform, or being watched, wakes it. */
export function cue(pet: Pet, message: CueMessage): void {
  pet.occupied = message.occupied;
  pet.watched = message.watched;
  if (message.performMs !== undefined) pet.timerMs.perform = message.performMs;
  if (message.performMs !== undefined || message.watched) pet.quietMs = 0;
  if (message.occupied) {
    pet.timerMs.stroll = 0;
    pet.timerMs.stretch = 0;
    pet.timerMs.look = 0;
  }
  settle(pet);
}
