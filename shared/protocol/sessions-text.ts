// Sessions as text: one letter for each session number. A session that is not remembered is idle.
import type { Pet, SessionStatus } from '../pet/pet.ts';
import { findSession } from '../pet/sessions.ts';
import type { Text } from '../runtime/text.ts';
import type { MAX_SESSIONS } from '../spec/limits.ts';

interface SessionLetter {
  letter: string;
  status: SessionStatus;
  celebrated: boolean;
}

const SESSION_LETTERS: readonly SessionLetter[] = [
  { letter: 'r', status: 'running', celebrated: false },
  { letter: 'w', status: 'waiting', celebrated: false },
  { letter: 'I', status: 'idle', celebrated: true },
  { letter: 'R', status: 'running', celebrated: true },
  { letter: 'W', status: 'waiting', celebrated: true },
];

function letterOfSession(pet: Pet, id: number): string {
  const session = findSession(pet, id);
  if (!session) return 'i';
  const { status, celebrated } = session;
  return SESSION_LETTERS.find((each) => each.status === status && each.celebrated === celebrated)?.letter ?? 'i';
}

/** Every session's number must be below `MAX_SESSIONS`. */
export function writeSessions(letters: Text<typeof MAX_SESSIONS>, pet: Pet): void {
  let last = -1;
  for (const session of pet.sessions) last = Math.max(last, session.id);
  for (let id = 0; id <= last; id++) letters.append(letterOfSession(pet, id));
}

export function readSessions(pet: Pet, letters: Text<typeof MAX_SESSIONS>): void {
  pet.sessions.clear();
  for (let id = 0; id < letters.length; id++) {
    const letter = letters.charAt(id);
    const known = SESSION_LETTERS.find((each) => each.letter === letter);
    if (known) pet.sessions.push({ id, status: known.status, celebrated: known.celebrated });
  }
}
