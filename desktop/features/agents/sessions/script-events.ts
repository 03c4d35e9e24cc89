// A script's events reach the pet exactly as sent. This keeps the script's row in the list in step with them.

import type { PetEvent } from '../../../../shared/spec/events.ts';
import { steadyNow } from '../../../base/steady-clock.ts';
import type { FollowedSession } from './followed-session.ts';

/** Stands in the agent's place for a session that `twinpet emit` reports. */
export const SCRIPT = 'script';
/** The events that put a script on the list. */
export const OPENING_EVENTS: PetEvent[] = [
  'session-start',
  'session-resume',
  'turn-start',
  'ask',
  'answer',
  'turn-fail',
];

export function noteScriptEvent(session: FollowedSession, event: PetEvent): void {
  const { row } = session;
  session.heardMs = steadyNow();
  if (OPENING_EVENTS.includes(event)) session.endedMs = undefined;
  if (event === 'session-end') session.endedMs = steadyNow();
  if (event === 'turn-end' && row.status !== 'idle') row.unseen = 'done';
  if (event === 'turn-fail') row.unseen = 'failed';

  if (event === 'turn-start' || event === 'answer') session.setStatus('running');
  else if (event === 'ask') session.setStatus('waiting');
  else if (event.startsWith('turn-') || event === 'session-end') session.setStatus('idle');
}
