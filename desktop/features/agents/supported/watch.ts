// `twinpet watch` is no agent and has nothing to install, but it reports its command as an agent reports a turn.

import { idOf, text } from '../signals/raw.ts';
import type { Outcome, Signal } from '../signals/signal.ts';
import type { Reporter } from './agent.ts';

export interface WatchMessage {
  session: string;
  folder: string;
  event: 'started' | Outcome;
  command: string;
  /** How a command that failed has ended. */
  exit?: string;
}

function signalsOf(event: unknown): Signal[] {
  if (event === 'started') return [{ kind: 'prompt' }];
  if (event !== 'done' && event !== 'failed' && event !== 'cancelled') return [];
  return [{ kind: 'turn-end', outcome: event, isTask: true }, { kind: 'session-end' }];
}

export const watch: Reporter = {
  name: 'watch',
  reportsOwnPid: true,
  factsOf: ({ command, exit }) => ({ title: text(command), failure: text(exit) }),
  read(raw) {
    const session = idOf(raw.session);
    return session ? { session, folder: text(raw.folder), turn: session, signals: signalsOf(raw.event) } : undefined;
  },
};
