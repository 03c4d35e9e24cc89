import * as z from 'zod';
import { HttpError } from '../../../base/http/guard.ts';
import { type Routes, readBody, sendJson } from '../../../base/http/server.ts';
import { printable } from '../../../base/printable.ts';
import { markedSessions } from '../sessions/marks.ts';
import type { SessionSource, TrackedSession } from '../sessions/session.ts';
import type { Terminals } from '../terminals/terminals.ts';

const focusBody = z.object(
  { session: z.string('"session" must be a name or an id').optional() },
  'The body must be a JSON object',
);

function sessionCalled(wanted: string | undefined, all: TrackedSession[]): TrackedSession {
  if (all.length === 0) throw new HttpError(404, 'There are no sessions');
  if (wanted === undefined) return all[0];
  const found = all.find(({ name }) => name.normalize() === wanted.normalize()) ?? all.find(({ id }) => id === wanted);
  if (found) return found;
  const names = all.map(({ name }) => name).join(', ');
  throw new HttpError(404, printable(`No session is called "${wanted}". The sessions are: ${names}`));
}

export function focusRoute(sessions: SessionSource, terminals: Terminals): Routes {
  return {
    'POST /focus': async ({ request, response }) => {
      const { key, name } = sessionCalled((await readBody(request, focusBody)).session, markedSessions(sessions));
      const failure = await terminals.jump(key);
      if (failure) sendJson(response, { error: printable(`${name}: ${failure.message}`), fault: failure.fault }, 409);
      else sendJson(response, { session: name });
    },
  };
}
