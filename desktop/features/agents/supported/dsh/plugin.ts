// A plugin for DeepSeek Harness. The types are the part of its packages' declarations that it uses.
import { PetClient } from '../../hooks/runtime/pet-client.ts';
import { type Agent, message, type Session } from './plugin-host.ts';
import { PluginOrders } from './plugin-orders.ts';
import {
  type Answers,
  type ApprovalRequest,
  askApproval,
  askQuestions,
  type Outcome,
  type QuestionRequest,
} from './plugin-requests.ts';

/** The installer puts this at the top of its copy. */
declare const TWINPET_HOME: string;

interface Events {
  'session/created'(session: Session): void;
  'session/disposed'(session: Session): void;
  'session/event'(session: Session, event: { type: string; data?: { callId?: string; arguments?: string } }): void;
  'agent/created'(created: { agent: Agent }): void;
  'agent/disposed'(disposed: { agent: Agent }): void;
  'agent/session-start'(start: { agent: Agent; source: string }): void;
  'approval/request'(request: ApprovalRequest, next: () => Promise<Outcome>): Promise<Outcome>;
  'user-questions/request'(request: QuestionRequest, next: () => Promise<Answers>): Promise<Answers>;
}

interface Context {
  on<Name extends keyof Events>(name: Name, listener: Events[Name], options?: { prepend: boolean }): unknown;
  /** What `start` returns is called when the plugin is unloaded. */
  effect(start: () => () => void): unknown;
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
  'session/title',
  'user/message',
  'assistant/message',
  'request/context',
  'llm/retry',
  'compaction/start',
  'compaction/end',
]);

export const name = 'twinpet';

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

  const orders = new PluginOrders(pet);
  context.on('agent/created', ({ agent }) => orders.add(agent));
  context.on('agent/disposed', ({ agent }) => orders.remove(agent));
  context.effect(() => () => orders.close());

  const first = { prepend: true };
  const inputOf = ({ agent, callId }: ApprovalRequest): string | undefined => calls.get(agent?.session)?.get(callId);
  context.on('approval/request', (request, next) => askApproval(pet, request, inputOf(request), next), first);
  context.on('user-questions/request', (request, next) => askQuestions(pet, request, next), first);
}
