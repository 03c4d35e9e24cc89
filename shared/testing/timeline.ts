import { advance, calmForMs } from '../pet/advance.ts';
import { applyEvent } from '../pet/apply-event.ts';
import type { Pet } from '../pet/pet.ts';
import type { PetEvent } from '../spec/events.ts';
import type { State } from '../spec/states.ts';

/** Milliseconds to let pass, an event from session 1, an event from the session named, or anything else to do. */
export type Step = number | PetEvent | [PetEvent, number] | ((pet: Pet) => void);

const PATIENCE_MS = 3_600_000;

/** Takes the steps, and tells what the pet did meanwhile and for how many milliseconds: `eat 1500, joy 1600`. */
export function timeline(pet: Pet, ...steps: Step[]): string {
  const spans: { state: State; ms: number }[] = [];
  for (const step of steps) {
    if (typeof step !== 'number') {
      through(pet, step);
      continue;
    }
    for (let leftMs = step; leftMs > 0; ) {
      const ms = Math.min(leftMs, calmForMs(pet));
      const last = spans.at(-1);
      if (last?.state === pet.state) last.ms += ms;
      else spans.push({ state: pet.state, ms });
      advance(pet, ms);
      leftMs -= ms;
    }
  }
  return spans.map(({ state, ms }) => `${state} ${ms}`).join(', ');
}

/** Takes the steps, and returns the same pet. */
export function through(pet: Pet, ...steps: Step[]): Pet {
  for (const step of steps) {
    if (typeof step === 'number') advance(pet, step);
    else if (typeof step === 'string') applyEvent(pet, step, 1);
    else if (typeof step === 'function') step(pet);
    else applyEvent(pet, ...step);
  }
  return pet;
}

/** Leaves the pet alone until it is done, and returns how long that took, or how much of that it spent in one state. */
export function msUntil(pet: Pet, isDone: (pet: Pet) => boolean, spentIn?: State): number {
  let countedMs = 0;
  for (let waitedMs = 0; !isDone(pet); ) {
    if (waitedMs > PATIENCE_MS) throw new Error(`Still waiting after an hour, in ${pet.state}`);
    const ms = calmForMs(pet);
    if (spentIn === undefined || pet.state === spentIn) countedMs += ms;
    advance(pet, ms);
    waitedMs += ms;
  }
  return countedMs;
}

export function msUntilState(pet: Pet, state: State): number {
  return msUntil(pet, () => pet.state === state);
}

/** Waits for a state, and returns how long it then lasts. */
export function msOfNext(pet: Pet, state: State): number {
  msUntilState(pet, state);
  return msUntil(pet, () => pet.state !== state);
}

/**
 * The shortest and the longest, rounded outwards to a tenth of a second. It equals an interval only if no length is
 * outside it and both of its ends are approached.
 */
export function extentOf(lengthsMs: number[]): [number, number] {
  return [Math.floor(Math.min(...lengthsMs) / 100) * 100, Math.ceil(Math.max(...lengthsMs) / 100) * 100];
}
