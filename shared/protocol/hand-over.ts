// What becomes of each platform's pet as a connection begins and ends.
import { keepRunning, type Pet, TIMERS } from '../pet/pet.ts';
import { setStatus } from '../pet/sessions.ts';
import { settle } from '../pet/settle.ts';
import { steer } from '../pet/touch.ts';
import { CONSOLE_SESSION, DAY_MS } from '../spec/limits.ts';
import { readSessions } from './sessions-text.ts';
import type { Snapshot } from './snapshot.ts';
import { timerIn } from './timers-text.ts';

/**
 * The device takes the desktop's facts and running timers, and keeps its own place and chance.
 * Timers are kept running, not restarted, so an event that both pets have had still counts once.
 */
export function takeOver(pet: Pet, desktop: Snapshot): void {
  readSessions(pet, desktop.sessions);
  for (const timer of TIMERS) keepRunning(pet, timer, timerIn(desktop.timers, timer));
  pet.dragged = desktop.dragged;
  pet.talking = desktop.talking;
  pet.watched = desktop.watched;
  pet.quietMs = Math.min(pet.quietMs, desktop.quietMs);
  settle(pet);
}

/** The desktop is gone, and with it all that only it could end. */
export function letGo(pet: Pet): void {
  pet.sessions.clear();
  pet.dragged = false;
  pet.talking = false;
  pet.watched = false;
  settle(pet);
}

/** Leaves only what the desktop itself has reported, since it could never end what the device's console began. */
export function keepOwnFacts(pet: Pet, dragged: boolean, talking: boolean): void {
  setStatus(pet, CONSOLE_SESSION, 'idle');
  pet.dragged = dragged;
  pet.talking = talking;
  settle(pet);
}

/** The device is gone. A sleeping pet sleeps on, though the desktop's sleep time is another. */
export function carryOn(pet: Pet): void {
  pet.platform = 'desktop';
  if (pet.state === 'sleep') pet.quietMs = DAY_MS;
  steer(pet, 0, 0);
}
