import type { Ask } from '../approvals/question.ts';
import type { Routes } from '../server/server.ts';
import { eventRoute } from './event-route.ts';
import { hookRoutes } from './hook-routes.ts';
import { Lookout } from './liveness/lookout.ts';
import { SYSTEM_PROBES } from './liveness/probes.ts';
import type { PetSide, SessionSource } from './session.ts';
import { Tracker } from './tracker.ts';

export interface Agents {
  sessions: SessionSource;
  routes: Routes;
  stop(): void;
}

/** `proof` begins every answer to a hook, so that the hook knows the real pet. */
export function startAgents({ pet, ask, proof }: { pet: PetSide; ask: Ask; proof: string }): Agents {
  const tracker = new Tracker(pet);
  const lookout = new Lookout(tracker, SYSTEM_PROBES);
  return {
    sessions: {
      list() {
        lookout.sweepIdle();
        return tracker.list();
      },
      dismiss: (key) => tracker.dismiss(key),
      on: (event, listener) => tracker.on(event, listener),
    },
    routes: { ...hookRoutes(tracker, ask, proof), ...eventRoute(tracker) },
    stop() {
      lookout.stop();
      for (const { requests } of tracker.all) requests.settle();
    },
  };
}
