import type { Routes } from '../../base/http/server.ts';
import type { Home } from '../../base/store/home.ts';
import type { Ask } from './approvals/question.ts';
import { LivenessPoller } from './liveness/liveness-poller.ts';
import { eventRoute } from './routes/event-route.ts';
import { hookRoutes } from './routes/hook-routes.ts';
import type { PetSink, SessionSource, TrackedSession } from './sessions/session.ts';
import { SessionsFile } from './sessions/sessions-file.ts';
import { Tracker } from './sessions/tracker.ts';
import type { LiveAgentSettings } from './settings.ts';
import { openChannels } from './steering/open-channels.ts';
import { Steerer } from './steering/steerer.ts';
import { AGENTS } from './supported/all.ts';
import { SYSTEM_PROBES } from './system-probes.ts';
import type { Terminals } from './terminals/terminals.ts';

export interface Agents {
  sessions: SessionSource;
  steering: Steerer;
  terminals: Terminals;
  routes: Routes;
  stop(): void;
}

interface AgentsOptions {
  pet: PetSink;
  ask: Ask;
  /** Begins every answer to a hook, so that the hook knows the real pet. */
  proof: string;
  /** Where the sessions are kept. Without it they last only as long as this run. */
  home?: Home;
  settings?: LiveAgentSettings;
}

function withoutText({ title, detail, reply, ...rest }: TrackedSession): TrackedSession {
  return rest;
}

export function startAgents({ pet, ask, proof, home, settings }: AgentsOptions): Agents {
  const tracker = new Tracker(pet);
  const poller = new LivenessPoller(tracker, SYSTEM_PROBES);
  const steering = new Steerer(tracker);
  openChannels(AGENTS, steering, tracker, ask);
  const file = home && new SessionsFile(home, () => tracker.stored);
  tracker.on('update', () => file?.saveSoon());
  settings?.on('change', () => tracker.emit('change'));
  for (const stored of file?.read() ?? []) {
    const { process } = stored.clues;
    const hasEnded = stored.hasEnded || (process !== undefined && !SYSTEM_PROBES.isAlive(process));
    tracker.restore({ ...stored, hasEnded });
  }
  return {
    sessions: {
      list() {
        poller.sweepIdle();
        return settings?.current.showText === false ? tracker.list().map(withoutText) : tracker.list();
      },
      dismiss: (key) => tracker.dismiss(key),
      on: (event, listener) => tracker.on(event, listener),
    },
    steering,
    terminals: {
      jump: async () => ({ fault: 'unknownTerminal', message: 'Its terminal is not known' }),
      isInFront: async () => false,
    },
    routes: { ...hookRoutes(tracker, ask, proof), ...eventRoute(tracker) },
    stop() {
      poller.stop();
      steering.close();
      file?.flush();
      for (const { requests } of tracker.all) requests.settleAll();
    },
  };
}
