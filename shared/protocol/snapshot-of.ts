import { HABITS, type Pet, TIMERS } from '../pet/pet.ts';
import { settle } from '../pet/settle.ts';
import { Text } from '../runtime/text.ts';
import { MAX_SESSIONS } from '../spec/limits.ts';
import { readSessions, writeSessions } from './sessions-text.ts';
import { type Snapshot, TIMERS_BYTES } from './snapshot.ts';
import { appendTimer, timerIn } from './timers-text.ts';

export function snapshotOf(pet: Pet): Snapshot {
  const snapshot: Snapshot = {
    state: pet.state,
    stateMs: pet.stateMs,
    formerState: pet.formerState,
    formerMs: pet.formerMs,
    random: pet.random.counter,
    timers: new Text(TIMERS_BYTES, ''),
    habits: new Text(TIMERS_BYTES, ''),
    quietMs: pet.quietMs,
    sessions: new Text(MAX_SESSIONS, ''),
    dragged: pet.dragged,
    talking: pet.talking,
    owesWake: pet.owesWake,
    led: pet.led,
    facing: pet.facing,
    x: pet.x,
    y: pet.y,
    steerX: pet.steerX,
    steerY: pet.steerY,
    occupied: pet.occupied,
    watched: pet.watched,
  };
  for (const timer of TIMERS) appendTimer(snapshot.timers, timer, pet.timerMs[timer]);
  for (const habit of HABITS) appendTimer(snapshot.habits, habit, pet.habitMs[habit]);
  writeSessions(snapshot.sessions, pet);
  return snapshot;
}

/** Given the same platform and settings, the pet then lives on just as the one in the snapshot does. */
export function restoreSnapshot(pet: Pet, snapshot: Snapshot): void {
  pet.state = snapshot.state;
  pet.stateMs = snapshot.stateMs;
  pet.formerState = snapshot.formerState;
  pet.formerMs = snapshot.formerMs;
  pet.random.counter = snapshot.random;
  for (const timer of TIMERS) pet.timerMs[timer] = timerIn(snapshot.timers, timer);
  for (const habit of HABITS) pet.habitMs[habit] = timerIn(snapshot.habits, habit);
  pet.quietMs = snapshot.quietMs;
  readSessions(pet, snapshot.sessions);
  pet.dragged = snapshot.dragged;
  pet.talking = snapshot.talking;
  pet.owesWake = snapshot.owesWake;
  pet.led = snapshot.led;
  pet.facing = snapshot.facing;
  pet.x = snapshot.x;
  pet.y = snapshot.y;
  pet.steerX = snapshot.steerX;
  pet.steerY = snapshot.steerY;
  pet.occupied = snapshot.occupied;
  pet.watched = snapshot.watched;
  settle(pet);
}
