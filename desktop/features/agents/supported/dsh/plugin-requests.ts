// The part of the plugin that puts dsh's approvals and questions to the pet, while dsh's own prompt shows them too.
import { randomUUID } from 'node:crypto';
import { type Decision, decisionIn, TAKES_ALL_DECISIONS } from '../../hooks/runtime/decision.ts';
import type { PetClient } from '../../hooks/runtime/pet-client.ts';
import { type Agent, message, userMessage } from './plugin-host.ts';

export type Outcome = 'allowed-once' | 'rejected' | 'cancelled' | 'unavailable';

interface Request {
  agent?: Agent;
  signal?: AbortSignal;
}

export interface ApprovalRequest extends Request {
  agent: Agent;
  toolName: string;
  callId?: string;
  reason?: string;
}

export interface QuestionRequest extends Request {
  questions: { id: string }[];
}

export interface QuestionAnswer {
  id: string;
  selected: string[];
  custom?: string;
}

export interface Answers {
  answers: QuestionAnswer[];
}

/** Gives the first answer: that of dsh's own prompt, which `next` opens, or the pet's as `obey` words it. */
async function race<Answer>(
  pet: PetClient,
  event: object,
  request: Request,
  next: () => Promise<Answer>,
  obey: (decision: Decision<QuestionAnswer[]>) => Answer,
): Promise<Answer> {
  const { agent, signal } = request;
  if (signal?.aborted) return next();
  const [question, prompt] = [new AbortController(), new AbortController()];
  const withdraw = (): void => {
    question.abort();
    prompt.abort();
  };
  signal?.addEventListener('abort', withdraw);
  // dsh's own prompt closes only on this signal, which must therefore also fire when the pet answers first.
  Reflect.set(request, 'signal', prompt.signal);
  try {
    const asked = pet.ask(event, question).then(decisionIn<QuestionAnswer[]>);
    const own = next();
    const decision = await Promise.race([own.then(() => undefined), asked]);
    if (!decision) return await own;
    if (decision.answer === 'deny' && decision.stops) agent?.cancel({ kind: 'user' });
    return obey(decision);
  } finally {
    signal?.removeEventListener('abort', withdraw);
    Reflect.set(request, 'signal', signal);
    withdraw();
  }
}

/** `input` is the arguments of the call, which the request only names. */
export function askApproval(
  pet: PetClient,
  request: ApprovalRequest,
  input: string | undefined,
  next: () => Promise<Outcome>,
): Promise<Outcome> {
  const { agent, toolName, callId, reason } = request;
  const data = { toolName, callId, reason, arguments: input, ...TAKES_ALL_DECISIONS };
  return race(pet, message('approval/request', agent?.session, data), request, next, (decision) => {
    // A refusal has no room for words, so they follow it as the user's own message.
    if (decision.answer === 'deny' && decision.reason) agent.steer(userMessage(decision.reason));
    // dsh has no grant beyond one call.
    return decision.answer === 'allow' || decision.answer === 'always' ? 'allowed-once' : 'rejected';
  });
}

export async function askQuestions(
  pet: PetClient,
  request: QuestionRequest,
  next: () => Promise<Answers>,
): Promise<Answers> {
  const { agent, questions } = request;
  // dsh gives them no id, and does not report their end.
  const id = randomUUID();
  const skipped = questions.map((question) => ({ id: question.id, selected: [] }));
  const event = message('user-questions/request', agent?.session, { id, questions });
  try {
    return await race(pet, event, request, next, (decision) => ({
      answers: decision.answer === 'choose' ? decision.answers : skipped,
    }));
  } finally {
    pet.tell(message('user-questions/settled', agent?.session, { id }));
  }
}
