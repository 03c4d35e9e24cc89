// A plugin for DeepSeek Harness. The types are the part of its packages' declarations that it uses.
import { answerIn, PetClient } from '../../hooks/runtime/pet-client.ts';

/** The installer puts this at the top of its copy. */
declare const TWINPET_HOME: string;

type Outcome = 'allowed-once' | 'rejected' | 'cancelled' | 'unavailable';

interface Session {
  id: string;
  header?: { cwd?: string; origin?: 'subagent'; parentSession?: string };
}

interface Agent {
  session: Session;
}

interface ApprovalRequest {
  agent: Agent;
  toolName: string;
  callId?: string;
  reason?: string;
  signal?: AbortSignal;
}

interface Events {
  'session/created'(session: Session): void;
  'session/disposed'(session: Session): void;
  'session/event'(session: Session, event: { type: string; data?: { callId?: string; arguments?: string } }): void;
  'agent/session-start'(start: { agent: Agent; source: string }): void;
  'approval/request'(request: ApprovalRequest, next: () => Promise<Outcome>): Promise<Outcome>;
}

interface Context {
  on<Name extends keyof Events>(name: Name, listener: Events[Name], options?: { prepend: boolean }): unknown;
  inject(services: string[], start: (context: Context) => void): unknown;
  jobs: { onJobDone(listener: (snapshot: object, owner?: Agent) => void): unknown };
}

const REPORTED = new Set([
  'turn/start',
  'turn/end',
  'tool/call',
  'step/start',
  'approval/asked',
  'approval/decided',
  'todo/write',
]);
/** dsh has no grant beyond one call. */
const OUTCOMES = { allow: 'allowed-once', always: 'allowed-once', deny: 'rejected' } as const;

export const name = 'twinpet';

function message(type: string, session: Session | undefined, data: object = {}): object {
  const parentId = session?.header?.origin === 'subagent' ? session.header.parentSession : undefined;
  return { type, sessionId: session?.id, cwd: session?.header?.cwd, parentId, data };
}

export function apply(context: Context): void {
  const pet = new PetClient(TWINPET_HOME, 'dsh', { pid: String(process.pid) });
  // An approval names only its call, so the arguments are kept until the turn ends.
  const calls = new WeakMap<Session, Map<string | undefined, string | undefined>>();

  context.on('session/created', (session) => pet.tell(message('session/created', session)));
  context.on('session/disposed', (session) => pet.tell(message('session/disposed', session)));
  context.on('agent/session-start', ({ agent, source }) =>
    pet.tell(message('agent/session-start', agent?.session, { source })),
  );
  context.on('session/event', (session, { type, data }) => {
    if (type === 'tool/call') calls.set(session, (calls.get(session) ?? new Map()).set(data?.callId, data?.arguments));
    if (type === 'turn/end') calls.delete(session);
    if (REPORTED.has(type)) pet.tell(message(type, session, data));
  });
  // Apart from the rest, so that a profile without jobs still loads the plugin.
  context.inject(['jobs'], ({ jobs }) => {
    jobs.onJobDone((snapshot, owner) => pet.tell(message('job/done', owner?.session, snapshot)));
  });

  async function race(request: ApprovalRequest, next: () => Promise<Outcome>): Promise<Outcome> {
    const { agent, toolName, callId, reason, signal } = request;
    const data = { toolName, callId, reason, arguments: calls.get(agent?.session)?.get(callId) };
    const [question, prompt] = [new AbortController(), new AbortController()];
    const withdraw = (): void => {
      question.abort();
      prompt.abort();
    };
    signal?.addEventListener('abort', withdraw);
    // dsh's own prompt closes only on this signal, which must therefore also fire when the pet answers first.
    Reflect.set(request, 'signal', prompt.signal);
    try {
      const decision = pet.ask(message('approval/request', agent?.session, data), question);
      const own = next();
      const pets = decision.then(answerIn).then((answer) => (answer ? OUTCOMES[answer] : own));
      return await Promise.race([own, pets]);
    } finally {
      signal?.removeEventListener('abort', withdraw);
      Reflect.set(request, 'signal', signal);
      withdraw();
    }
  }
  context.on('approval/request', (request, next) => (request.signal?.aborted ? next() : race(request, next)), {
    prepend: true,
  });
}
