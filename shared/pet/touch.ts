// What a platform's own keys and pointer do to the pet, where that is not an event.
import type { Facing } from '../spec/states.ts';
import type { Pet } from './pet.ts';
import { settle } from './settle.ts';

/** Restarts the sleep timer, and wakes the pet. */
export function touch(pet: Pet): void {
  pet.quietMs = 0;
  settle(pet);
}

/** The other platform has turned the pet. That does not wake it. */
export function turnTo(pet: Pet, facing: Facing): void {
  pet.facing = facing;
}

/** Turns the pet the way that it moves. It keeps its facing when that is straight up or down. */
export function faceTowards(pet: Pet, directionX: number): void {
  if (directionX !== 0) pet.facing = directionX < 0 ? 'left' : 'right';
}

/** Starts or stops walking after the pointer. That counts as touch, and ends a stroll. */
export function setLed(pet: Pet, led: boolean): void {
  pet.led = led;
  if (led) {
    pet.timerMs.stroll = 0;
    pet.quietMs = 0;
  }
  settle(pet);
}

/** Walks the pet in a direction, -1, 0 or 1 on each axis, until both are 0. */
export function steer(pet: Pet, directionX: number, directionY: number): void {
  pet.steerX = directionX;
  pet.steerY = directionY;
  faceTowards(pet, directionX);
  setLed(pet, directionX !== 0 || directionY !== 0);
}
