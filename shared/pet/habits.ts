// What the pet does unprompted. A habit only starts a timer; the table decides whether that shows.

import {
  BLINK_GAP,
  BLINK_MS,
  FIDGET_GAP,
  FIDGET_PERCENT,
  INTERLUDE_GAP,
  INTERLUDE_LENGTH,
  LOOK_MS,
  STRETCH_MS,
  STROLL_LENGTH,
  TURN_ROUND_GAP,
} from '../spec/timings.ts';
import { anySession, HABITS, type Habit, isRunning, type Pet } from './pet.ts';
import { chance, roll, rollMs } from './random.ts';
import { TABLE } from './table.ts';
import { startStroll } from './walking.ts';

/** Whether the wait for a habit runs down just now. Otherwise it stands still. */
export function isCounting(pet: Pet, habit: Habit): boolean {
  const atLeisure = TABLE[pet.row].kind === 'pastime' && !pet.occupied;
  switch (habit) {
    case 'interlude':
      return pet.state === 'think';
    case 'stroll':
      return atLeisure && pet.state !== 'sleep' && pet.state !== 'walk';
    case 'fidget':
      return atLeisure && pet.state === 'idle';
    case 'turnRound':
      // Not while a hidden walk sets the direction.
      if (pet.led || isRunning(pet, 'stroll')) return false;
      if (pet.occupied && pet.state === 'idle') return false;
      return pet.state === 'idle' || pet.state === 'think' || pet.state === 'wait';
    case 'blink':
      return pet.state === 'idle';
  }
}

/** Leaves room for the stroll itself, so that the interval holds from start to start as well as from end to start. */
function rollStrollGapMs(pet: Pet): number {
  const least = pet.settings.strollMinMs;
  const most = Math.max(least, pet.settings.strollMaxMs - pet.timerMs.stroll);
  return roll(pet.random, least, most);
}

function rollWaitMs(pet: Pet, habit: Habit): number {
  switch (habit) {
    case 'interlude':
      return rollMs(pet.random, INTERLUDE_GAP);
    case 'stroll':
      return rollStrollGapMs(pet);
    case 'fidget':
      return rollMs(pet.random, FIDGET_GAP);
    case 'turnRound':
      return rollMs(pet.random, TURN_ROUND_GAP);
    case 'blink':
      return rollMs(pet.random, BLINK_GAP);
  }
}

/** Gives every habit a wait, and disarms those that do not apply. */
export function armHabits(pet: Pet): void {
  const running = anySession(pet, 'running');
  if (!running) pet.timerMs.interlude = 0;
  if (!pet.settings.strolls) pet.timerMs.stroll = 0;

  for (const habit of HABITS) {
    if ((habit === 'interlude' && !running) || (habit === 'stroll' && !pet.settings.strolls)) {
      pet.habitMs[habit] = 0;
    } else if (pet.habitMs[habit] === 0) {
      pet.habitMs[habit] = rollWaitMs(pet, habit);
    }
  }
}

function fidget(pet: Pet): void {
  if (!chance(pet.random, FIDGET_PERCENT)) return;
  if (chance(pet.random, 50)) pet.timerMs.stretch = STRETCH_MS;
  else pet.timerMs.look = LOOK_MS;
}

/** Does what a habit does when its wait is over. */
export function indulge(pet: Pet, habit: Habit): void {
  switch (habit) {
    case 'interlude':
      pet.timerMs.interlude = rollMs(pet.random, INTERLUDE_LENGTH);
      break;
    case 'stroll':
      startStroll(pet, rollMs(pet.random, STROLL_LENGTH));
      break;
    case 'fidget':
      fidget(pet);
      break;
    case 'turnRound':
      pet.facing = pet.facing === 'left' ? 'right' : 'left';
      break;
    case 'blink':
      // The blink is the last moment of the wait, so one number tells another platform when to show it.
      break;
  }
}

export function isBlinking(pet: Pet): boolean {
  return pet.state === 'idle' && pet.habitMs.blink <= BLINK_MS;
}
