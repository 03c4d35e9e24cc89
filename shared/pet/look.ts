import { div } from '../runtime/integer.ts';
import { DAY_MS } from '../spec/limits.ts';
import type { Facing, State } from '../spec/states.ts';
import { FRAMES_PER_SECOND, JOY_MS, TREAT_MS } from '../spec/timings.ts';
import type { Accessory } from '../spec/weather.ts';
import { isBlinking } from './habits.ts';
import { isRunning, type Pet, type Timer } from './pet.ts';

export const NO_FRAME = -1;

/** All that a picture of the pet depends on. While it stays the same, nothing needs drawing again. */
export interface Look {
  state: State;
  /** Frames since the state began. */
  frame: number;
  /** Where the state before left off. If that is the same state, there is nothing to blend from. */
  formerState: State;
  formerFrame: number;
  facing: Facing;
  blinking: boolean;
  /** Frames since the pet was patted or played with, or `NO_FRAME`. This shows over any state. */
  heartsFrame: number;
  /** Frames since the pet was fed, or `NO_FRAME`. This too shows over any state. */
  crumbsFrame: number;
  /** The pet knows nothing of the weather, so the platform that draws it fills this in. */
  accessory: Accessory;
}

export function frameAt(elapsedMs: number): number {
  return div(elapsedMs * FRAMES_PER_SECOND, 1000);
}

/** When a frame begins, modulo a day. */
export function msAtFrame(frame: number): number {
  return div((frame % frameAt(DAY_MS)) * 1000 + FRAMES_PER_SECOND - 1, FRAMES_PER_SECOND);
}

function frameOfTimer(pet: Pet, timer: Timer, lengthMs: number): number {
  return isRunning(pet, timer) ? frameAt(lengthMs - pet.timerMs[timer]) : NO_FRAME;
}

export function lookOf(pet: Pet): Look {
  const playIsHidden = isRunning(pet, 'play') && pet.state !== 'play';
  return {
    state: pet.state,
    frame: frameAt(pet.stateMs),
    formerState: pet.formerState,
    formerFrame: frameAt(pet.formerMs),
    facing: pet.facing,
    blinking: isBlinking(pet),
    heartsFrame: playIsHidden ? frameOfTimer(pet, 'play', TREAT_MS) : frameOfTimer(pet, 'hearts', JOY_MS),
    crumbsFrame: frameOfTimer(pet, 'eat', TREAT_MS),
    accessory: 'none',
  };
}

/** A state by itself, facing as the art does. */
export function plainLook(state: State, frame: number): Look {
  return {
    state,
    frame,
    formerState: state,
    formerFrame: 0,
    facing: 'left',
    blinking: false,
    heartsFrame: NO_FRAME,
    crumbsFrame: NO_FRAME,
    accessory: 'none',
  };
}

export function isSameLook(a: Look, b: Look): boolean {
  return (
    a.state === b.state &&
    a.frame === b.frame &&
    a.formerState === b.formerState &&
    a.formerFrame === b.formerFrame &&
    a.facing === b.facing &&
    a.blinking === b.blinking &&
    a.heartsFrame === b.heartsFrame &&
    a.crumbsFrame === b.crumbsFrame &&
    a.accessory === b.accessory
  );
}
