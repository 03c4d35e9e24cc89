import type { State } from '../spec/states.ts';
import { WAKE_MS } from '../spec/timings.ts';
import { armHabits } from './habits.ts';
import { isRunning, keepRunning, type Pet } from './pet.ts';
import { TABLE } from './table.ts';

function winningRow(pet: Pet): number {
  let row = 0;
  while (!TABLE[row].holds(pet)) row++;
  return row;
}

function isBeingHandled(pet: Pet): boolean {
  return pet.dragged || isRunning(pet, 'putDown') || isRunning(pet, 'eat') || isRunning(pet, 'play');
}

/** Every way out of sleep opens `wake`. A drag or a treat would hide it, so there it waits its turn. */
function openWakeWhenDue(pet: Pet): void {
  if (pet.state === 'sleep' && TABLE[winningRow(pet)].state !== 'sleep') pet.owesWake = true;
  if (!pet.owesWake || isBeingHandled(pet)) return;
  pet.owesWake = false;
  keepRunning(pet, 'wake', WAKE_MS);
}

export function enterState(pet: Pet, state: State): void {
  if (state === pet.state) return;
  pet.formerState = pet.state;
  pet.formerMs = pet.stateMs;
  pet.state = state;
  pet.stateMs = 0;
}

/** Evaluates the table afresh. Whatever changes a pet ends with this. */
export function settle(pet: Pet): void {
  armHabits(pet);
  openWakeWhenDue(pet);
  pet.row = winningRow(pet);
  enterState(pet, TABLE[pet.row].state);
}
