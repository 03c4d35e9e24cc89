import { z } from 'zod';
import { EVENTS } from '../../shared/spec/events.ts';
import { CONSOLE_SESSION } from '../../shared/spec/limits.ts';
import type { Listener } from '../link/listener.ts';
import { HttpError } from '../server/guard.ts';
import { action, type Routes, sendJson } from '../server/server.ts';
import type { PairingKeeper } from './pairing-keeper.ts';
import type { PetLoop } from './pet-loop.ts';
import type { FullStatus } from './status.ts';

const MAX_SESSION_LENGTH = 200;

const eventBody = z.object({
  event: z.enum(EVENTS, `"event" must be one of ${EVENTS.join(', ')}`),
  session: z.string().max(MAX_SESSION_LENGTH, `A session's id has at most ${MAX_SESSION_LENGTH} characters`).default('default'),
});

function statusOf({ pet }: PetLoop, listener: Listener, { paired, partner, cable }: PairingKeeper): FullStatus {
  const { address, port } = listener.address;
  const path = partner?.link.path ?? null;
  const twin = path && { id: paired?.device, address: partner?.link.endpoint?.address ?? '' };
  const sender = partner?.packSender;
  return {
    ...pet.status(),
    parked: pet.isParked,
    link: {
      address,
      port,
      device: twin ?? pet.tracker.device ?? null,
      ...listener.counts,
      paired: paired?.device ?? null,
      path,
      pack: path && sender ? { progress: sender.progress, percent: sender.percent } : null,
    },
    serial: { path: cable.port?.path ?? null, released: cable.isReleased },
    sessions: pet.sessions.list(),
  };
}

export function petRoutes(loop: PetLoop, listener: Listener, keeper: PairingKeeper): Routes {
  return {
    'GET /status': ({ response }) => sendJson(response, loop.act(() => statusOf(loop, listener, keeper))),
    'POST /events': action(eventBody, ({ event, session }) => {
      const isTaken = loop.act(() => loop.pet.report(event, session));
      if (!isTaken) throw new HttpError(409, `The pet follows at most ${CONSOLE_SESSION} sessions at once. End one first`);
    }),
  };
}
