// What `twinpet watch` sends about its command.

import { idOf, text } from '../signals/raw.ts';
import type { Adapter, Outcome, Signal } from '../signals/signal.ts';

export interface WatchMessage {
  session: string;
  folder: string;
  event: 'started' | Outcome;
}

function signalsOf(event: unknown): Signal[] {
  if (event === 'started') return [{ kind: 'prompt' }];
  if (event !== 'done' && event !== 'failed' && event !== 'cancelled') return [];
  return [{ kind: 'turn-end', outcome: event, isTask: true }, { kind: 'session-end' }];
}

export const watch: Adapter = {
  read(raw) {
    const session = idOf(raw.session);
    return session ? { session, folder: text(raw.folder), turn: session, signals: signalsOf(raw.event) } : undefined;
  },
};
