import type { List } from '../runtime/list.ts';
import type { MAX_SESSIONS } from '../spec/limits.ts';
import type { Settings } from '../spec/settings.ts';
import type { Facing, State } from '../spec/states.ts';
import type { Random } from './random.ts';

/** Which platform runs this pet. They differ only in their sleep times. */
export type Platform = 'device' | 'desktop';

/** Stretches of time that run out whether or not a higher row hides them. */
export const TIMERS = [
  'putDown',
  'error',
  'disappointed',
  'welcome',
  'celebrate',
  'eat',
  'play',
  'wake',
  'turnDone',
  'interlude',
  'joy',
  'stroll',
  'stretch',
  'look',
  'hearts',
  'perform',
] as const;
export type Timer = (typeof TIMERS)[number];

/** Things that the pet does by itself, each after a random wait. */
export const HABITS = ['interlude', 'stroll', 'fidget', 'turnRound', 'blink'] as const;
export type Habit = (typeof HABITS)[number];

export type SessionStatus = 'idle' | 'running' | 'waiting';

export interface Session {
  id: number;
  status: SessionStatus;
  /** It has reported a task since the celebration that is now open began. */
  celebrated: boolean;
}

/** The right and bottom edge of the pet's ground. The unit is so fine that every speed is whole per millisecond. */
export const GROUND_EDGE = 100_000;

/** The whole pet. Its timers count elapsed time, never the time of day, so it needs no common clock. */
export interface Pet {
  platform: Platform;
  settings: Settings;
  random: Random;

  /** The index of the row of the table that holds. */
  row: number;
  state: State;
  stateMs: number;
  /** The state before, and how long it lasted: the picture blends from there. */
  formerState: State;
  formerMs: number;

  /** The time left in each timer; 0 once it has run out. */
  timerMs: Record<Timer, number>;
  /** The time until each habit is due; 0 when it is disarmed. */
  habitMs: Record<Habit, number>;
  /** The time since the last touch or event, or the last moment that a session ran or waited. */
  quietMs: number;
  sessions: List<Session, typeof MAX_SESSIONS>;

  dragged: boolean;
  talking: boolean;
  /** It was woken by a drag or a treat, and `wake` follows once that is over. */
  owesWake: boolean;
  /** It follows the pointer or the arrow keys. */
  led: boolean;
  /** Its slot plays a motion, for which it stays where it is. */
  occupied: boolean;
  /** Music plays or the stage is open, so it stays awake. */
  watched: boolean;

  facing: Facing;
  x: number;
  y: number;
  /** The direction of the arrow keys that are held: -1, 0 or 1 on each axis. */
  steerX: number;
  steerY: number;
}

export function isRunning(pet: Pet, timer: Timer): boolean {
  return pet.timerMs[timer] > 0;
}

/** Keeps a timer running for at least this long. */
export function keepRunning(pet: Pet, timer: Timer, lengthMs: number): void {
  pet.timerMs[timer] = Math.max(pet.timerMs[timer], lengthMs);
}

export function anySession(pet: Pet, status: SessionStatus): boolean {
  return countSessions(pet, status) > 0;
}

export function countSessions(pet: Pet, status: SessionStatus): number {
  let count = 0;
  for (const session of pet.sessions) {
    if (session.status === status) count++;
  }
  return count;
}

export function sleepAfterMs(pet: Pet): number {
  return pet.platform === 'device' ? pet.settings.deviceSleepMs : pet.settings.desktopSleepMs;
}

export function isSleepy(pet: Pet): boolean {
  return pet.quietMs >= sleepAfterMs(pet);
}
