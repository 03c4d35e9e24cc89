import type { Ask } from '../approvals/question.ts';
import type { ProbeTarget } from '../sessions/probe-target.ts';
import type { Tracker } from '../sessions/tracker.ts';
import type { Raw } from '../signals/signal.ts';
import type { Reporter } from '../supported/agent.ts';
import type { Trials } from './trials.ts';

interface HookEvent {
  agent: Reporter;
  raw: Raw;
  event?: string;
  probeTarget?: ProbeTarget;
  /** Given if the hook waits for a decision, and aborted when it stops waiting. */
  waiting?: AbortSignal;
  trials?: Trials;
}

/** Takes in one raw event. Gives the decision that the hook should print, which is empty unless a person answered. */
export async function takeHook(
  tracker: Tracker,
  ask: Ask,
  { agent, raw, event, probeTarget, waiting, trials }: HookEvent,
): Promise<string> {
  const { name, read, answers } = agent;
  const report = read(raw, event);
  if (report && trials?.note(report.session)) return '';
  const taken = report && tracker.take(name, { ...report, isAwaited: waiting !== undefined }, probeTarget);
  const card = report?.signals.find((signal) => signal.kind === 'request')?.card;
  // A copy of a request gets no card of its own.
  if (!taken?.request || taken.request.asking || !card || !answers || !waiting || waiting.aborted) return '';

  const { session, request } = taken;
  const asking = new AbortController();
  request.asking = asking;
  const withdraw = (): void => asking.abort();
  const deadline = setTimeout(withdraw, answers.deadlineMs);
  waiting.addEventListener('abort', withdraw);
  const folder = report.folder === session.folder ? undefined : report.folder;
  const answer = await ask({ session: session.row.name, folder, agent: name, ...card }, asking.signal);
  clearTimeout(deadline);
  waiting.removeEventListener('abort', withdraw);
  // The session still waits, now at the agent's own prompt.
  if (!answer || asking.signal.aborted) return '';

  request.asking = undefined;
  tracker.update(session, () => session.requests.settle((each) => each === request));
  return JSON.stringify(answers.decision(answer === 'always' && !card.rule ? 'allow' : answer, raw));
}
