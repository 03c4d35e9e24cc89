import { SUSPENDED_AFTER_MS } from '../../../shared/spec/growth.ts';
import { MAX_SESSIONS, MINUTE_MS } from '../../../shared/spec/limits.ts';
import type { State } from '../../../shared/spec/states.ts';
import type { Engine } from './engine.ts';
import type { TimedEvent } from './replay-file.ts';

export interface StateChange {
  at: number;
  state: State;
}

/** Runs events through an engine that has just been reset. The clock is virtual, and every time is exact. */
export function replay(engine: Engine, events: TimedEvent[]): StateChange[] {
  const changes: StateChange[] = [{ at: 0, state: engine.glance().state }];
  let nowMs = 0;
  const minute = (): number => Math.floor(nowMs / MINUTE_MS);

  // This is called only as the clock moves on, so a state that lasts no time at all is not listed.
  function noteState(state: State): void {
    if (state !== changes[changes.length - 1].state) changes.push({ at: nowMs, state });
  }

  for (const { line, atMs, event, session } of events) {
    while (nowMs < atMs) {
      const { state, calmForMs } = engine.glance();
      noteState(state);
      // Longer steps would pass for a suspended computer, and earn no company.
      const stepMs = Math.min(atMs - nowMs, calmForMs, SUSPENDED_AFTER_MS - (nowMs % SUSPENDED_AFTER_MS));
      nowMs += stepMs;
      engine.advance(stepMs, minute());
    }
    if (event !== 'end' && !engine.event(event, session, minute())) {
      throw new Error(`line ${line}: more than ${MAX_SESSIONS} sessions are busy at once`);
    }
  }
  noteState(engine.glance().state);
  return changes;
}
