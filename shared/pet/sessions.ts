// The pet remembers a session only while that matters to the table: one that it does not know is idle.
import type { Pet, Session, SessionStatus } from './pet.ts';

export function findSession(pet: Pet, id: number): Session | undefined {
  return pet.sessions.find((session) => session.id === id);
}

function rememberSession(pet: Pet, id: number): Session {
  const known = findSession(pet, id);
  if (known) return known;
  pet.sessions.push({ id, status: 'idle', celebrated: false });
  return pet.sessions.at(pet.sessions.length - 1);
}

function forgetIdleSessions(pet: Pet): void {
  for (let index = pet.sessions.length - 1; index >= 0; index--) {
    const session = pet.sessions.at(index);
    if (session.status === 'idle' && !session.celebrated) pet.sessions.removeAt(index);
  }
}

export function hasRoomFor(pet: Pet, id: number): boolean {
  return !pet.sessions.isFull() || findSession(pet, id) !== undefined;
}

export function isInTurn(pet: Pet, id: number): boolean {
  return pet.sessions.some((session) => session.id === id && session.status !== 'idle');
}

export function setStatus(pet: Pet, id: number, status: SessionStatus): void {
  if (status === 'idle' && !isInTurn(pet, id)) return;
  const session = rememberSession(pet, id);
  session.status = status;
  forgetIdleSessions(pet);
}

/** Notes that a session has finished a task, and says whether that is its first in this celebration. */
export function noteCelebration(pet: Pet, id: number): boolean {
  const session = rememberSession(pet, id);
  const isFirst = !session.celebrated;
  session.celebrated = true;
  return isFirst;
}

export function forgetCelebrations(pet: Pet): void {
  for (const session of pet.sessions) session.celebrated = false;
  forgetIdleSessions(pet);
}
