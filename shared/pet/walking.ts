import { clamp } from '../maths/fixed.ts';
import { GROUND_EDGE, isRunning, type Pet } from './pet.ts';
import { chance } from './random.ts';

const STROLL_STEP_PER_MS = 8;
const STEERED_STEP_PER_MS = 50;

/** Sets off to the left or the right, but never towards an edge that is too near. */
export function startStroll(pet: Pet, lengthMs: number): void {
  const distance = lengthMs * STROLL_STEP_PER_MS;
  const fanciesLeft = chance(pet.random, 50);
  const goesLeft = fanciesLeft ? pet.x >= distance : pet.x + distance > GROUND_EDGE;
  pet.facing = goesLeft ? 'left' : 'right';
  pet.timerMs.stroll = lengthMs;
}

function moved(position: number, stepPerMs: number, elapsedMs: number): number {
  // Cutting the time keeps the product in range, and changes nothing: by then the pet is at the edge.
  return clamp(position + stepPerMs * Math.min(elapsedMs, GROUND_EDGE), 0, GROUND_EDGE);
}

/** The arrow keys move the pet in any state. A stroll moves it only while it is seen to walk. */
export function walk(pet: Pet, elapsedMs: number): void {
  if (pet.led) {
    pet.x = moved(pet.x, pet.steerX * STEERED_STEP_PER_MS, elapsedMs);
    pet.y = moved(pet.y, pet.steerY * STEERED_STEP_PER_MS, elapsedMs);
  } else if (pet.state === 'walk' && isRunning(pet, 'stroll')) {
    pet.x = moved(pet.x, pet.facing === 'left' ? -STROLL_STEP_PER_MS : STROLL_STEP_PER_MS, elapsedMs);
  }
}
