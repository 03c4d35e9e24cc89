import { copy } from '../runtime/value.ts';
import { DAY_MS } from '../spec/limits.ts';
import { JOY_MS } from '../spec/timings.ts';
import { indulge, isCounting } from './habits.ts';
import {
  anySession,
  HABITS,
  isRunning,
  isSleepy,
  keepRunning,
  type Pet,
  sleepAfterMs,
  TIMERS,
  type Timer,
} from './pet.ts';
import { forgetCelebrations } from './sessions.ts';
import { settle } from './settle.ts';
import { walk } from './walking.ts';

function isKeptAwake(pet: Pet): boolean {
  return pet.led || pet.watched || anySession(pet, 'running') || anySession(pet, 'waiting');
}

/** The time until a timer next runs out. Left alone, the pet keeps its state for at least that long. */
export function calmForMs(pet: Pet): number {
  let soonest = DAY_MS;
  for (const timer of TIMERS) {
    if (isRunning(pet, timer)) soonest = Math.min(soonest, pet.timerMs[timer]);
  }
  for (const habit of HABITS) {
    if (pet.habitMs[habit] > 0 && isCounting(pet, habit)) soonest = Math.min(soonest, pet.habitMs[habit]);
  }
  if (!isSleepy(pet) && !isKeptAwake(pet)) soonest = Math.min(soonest, sleepAfterMs(pet) - pet.quietMs);
  return soonest;
}

function timerEnded(pet: Pet, timer: Timer): void {
  if (timer === 'eat' || timer === 'play') keepRunning(pet, 'joy', JOY_MS);
  if (timer === 'celebrate') forgetCelebrations(pet);
}

/** Passes time during which no timer runs out, except at the very end. */
function passCalmTime(pet: Pet, elapsedMs: number): void {
  walk(pet, elapsedMs);
  pet.stateMs = (pet.stateMs + elapsedMs) % DAY_MS;
  pet.quietMs = isKeptAwake(pet) ? 0 : Math.min(pet.quietMs + elapsedMs, DAY_MS);

  // All timers run down before any takes effect, so that a timer started now loses none of its time.
  const timersBefore = copy(pet.timerMs);
  const habitsBefore = copy(pet.habitMs);
  for (const habit of HABITS) {
    if (habitsBefore[habit] > 0 && isCounting(pet, habit)) pet.habitMs[habit] -= elapsedMs;
  }
  for (const timer of TIMERS) {
    if (timersBefore[timer] > 0) pet.timerMs[timer] -= elapsedMs;
  }

  for (const timer of TIMERS) {
    if (timersBefore[timer] === elapsedMs) timerEnded(pet, timer);
  }
  for (const habit of HABITS) {
    if (habitsBefore[habit] > 0 && pet.habitMs[habit] === 0) indulge(pet, habit);
  }
  settle(pet);
}

/** Lets time pass. It stops at every timer on the way, so one long tick gives the same pet as many short ones. */
export function advance(pet: Pet, elapsedMs: number): void {
  let leftMs = elapsedMs;
  while (leftMs > 0) {
    const stepMs = Math.min(leftMs, calmForMs(pet));
    passCalmTime(pet, stepMs);
    leftMs -= stepMs;
  }
}
