// The pet remembers a session only while that matters to the table: one that it does not know is idle.
import type { Pet, SessionStatus } from './pet.ts';

const NOT_FOUND = -1;

function indexOfSession(pet: Pet, id: number): number {
  for (let index = 0; index < pet.sessions.length; index++) {
    if (pet.sessions.at(index).id === id) return index;
  }
  return NOT_FOUND;
}

function rememberSession(pet: Pet, id: number): number {
  const index = indexOfSession(pet, id);
  if (index !== NOT_FOUND) return index;
  pet.sessions.push({ id, status: 'idle', celebrated: false });
  return pet.sessions.length - 1;
}

function forgetIdleSessions(pet: Pet): void {
  for (let index = pet.sessions.length - 1; index >= 0; index--) {
    const session = pet.sessions.at(index);
    if (session.status === 'idle' && !session.celebrated) pet.sessions.removeAt(index);
  }
}

export function hasRoomFor(pet: Pet, id: number): boolean {
  return !pet.sessions.isFull() || indexOfSession(pet, id) !== NOT_FOUND;
}

export function isInTurn(pet: Pet, id: number): boolean {
  const index = indexOfSession(pet, id);
  return index !== NOT_FOUND && pet.sessions.at(index).status !== 'idle';
}

export function setStatus(pet: Pet, id: number, status: SessionStatus): void {
  if (status === 'idle' && !isInTurn(pet, id)) return;
  const index = rememberSession(pet, id);
  pet.sessions.at(index).status = status;
  forgetIdleSessions(pet);
}

/** Notes that a session has finished a task, and says whether that is its first in this celebration. */
export function noteCelebration(pet: Pet, id: number): boolean {
  const index = rememberSession(pet, id);
  const session = pet.sessions.at(index);
  const isFirst = !session.celebrated;
  session.celebrated = true;
  return isFirst;
}

export function forgetCelebrations(pet: Pet): void {
  for (const session of pet.sessions) session.celebrated = false;
  forgetIdleSessions(pet);
}
