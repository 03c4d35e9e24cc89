// Sessions as text: one letter for each session number. A session that is not remembered is idle.
import type { Pet, SessionStatus } from '../pet/pet.ts';
import { Text } from '../runtime/text.ts';
import type { MAX_SESSIONS } from '../spec/limits.ts';

interface SessionLetter {
  letter: string;
  status: SessionStatus;
  celebrated: boolean;
}

const MOST_LETTERS = 8;
const SESSION_LETTERS: readonly SessionLetter[] = [
  { letter: 'r', status: 'running', celebrated: false },
  { letter: 'w', status: 'waiting', celebrated: false },
  { letter: 'I', status: 'idle', celebrated: true },
  { letter: 'R', status: 'running', celebrated: true },
  { letter: 'W', status: 'waiting', celebrated: true },
];

function letterOfSession(pet: Pet, id: number): string {
  for (const session of pet.sessions) {
    if (session.id !== id) continue;
    for (const each of SESSION_LETTERS) {
      if (each.status === session.status && each.celebrated === session.celebrated) return each.letter;
    }
  }
  return 'i';
}

/** Every session's number must be below `MAX_SESSIONS`. */
export function writeSessions(letters: Text<typeof MAX_SESSIONS>, pet: Pet): void {
  let last = -1;
  for (const session of pet.sessions) last = Math.max(last, session.id);
  for (let id = 0; id <= last; id++) letters.append(letterOfSession(pet, id));
}

export function readSessions(pet: Pet, letters: Text<typeof MAX_SESSIONS>): void {
  const known: Text<typeof MOST_LETTERS> = new Text(MOST_LETTERS, '');
  for (const each of SESSION_LETTERS) known.append(each.letter);
  pet.sessions.clear();
  for (let id = 0; id < letters.length; id++) {
    for (let index = 0; index < known.length; index++) {
      const each = SESSION_LETTERS[index];
      if (known.byteAt(index) === letters.byteAt(id))
        pet.sessions.push({ id, status: each.status, celebrated: each.celebrated });
    }
  }
}
