import type { PetEvent } from '../../../../shared/spec/events.ts';

/** One session, as the lists on both platforms and `twinpet status` show it. */
export interface TrackedSession {
  /** Unique across agents. */
  key: string;
  /** The agent's own id. */
  id: string;
  agent: string;
  /** The last part of its folder. */
  project: string;
  /** The project, with a number if another session has the same. It never changes. */
  name: string;
  status: 'idle' | 'running' | 'waiting';
  /** How its last turn ended, until its next prompt or a dismissal. */
  unseen?: 'done' | 'failed';
  /** When its status last changed, as `steadyNow()` counts. */
  sinceMs: number;
}

/** What the tracker tells the pet. */
export interface PetSink {
  /** False if the pet has no room for another session in mid-turn. */
  report(event: PetEvent, sessionKey: string): boolean;
  /** An item was ticked off a list: a task's experience, with no celebration. */
  creditTask(sessionKey: string): void;
}

/** What the lists ask of the tracker. */
export interface SessionSource {
  list(): TrackedSession[];
  /** Clears a session's mark, or takes one that has none off the list until its next event. With no key, clears all marks. */
  dismiss(key?: string): void;
  on(event: 'change', listener: () => void): unknown;
}
