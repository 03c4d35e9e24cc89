import { callOf, idOf, parsedIfJson, record, startOf, text, tickedIn } from '../../signals/raw.ts';
import type { Outcome, Raw, Report, Signal } from '../../signals/signal.ts';
import { labelOf } from '../../signals/wording.ts';
import { approvalIn, questionsIn } from './requests.ts';

const OUTCOMES = new Map<unknown, Outcome>([
  ['completed', 'done'],
  ['error', 'failed'],
  ['failed', 'failed'],
  ['max-tokens', 'failed'],
]);

function signalsOf(type: unknown, data: Raw): Signal[] {
  switch (type) {
    case 'agent/session-start':
      return [startOf(data.source)];
    case 'session/disposed':
      return [{ kind: 'session-end' }];
    case 'turn/start':
      return [{ kind: 'prompt' }];
    case 'step/start':
      return [{ kind: 'thinking' }];
    case 'turn/end':
      return [{ kind: 'turn-end', outcome: OUTCOMES.get(record(data.reason).kind) ?? 'cancelled' }];
    case 'tool/call':
      return [
        {
          kind: 'tool-start',
          call: { id: idOf(data.callId), label: labelOf(data.name, parsedIfJson(data.arguments)) },
        },
      ];
    case 'approval/asked':
      return [{ kind: 'request', id: idOf(data.id), call: callOf(data.toolName, undefined, data.callId) }];
    case 'approval/request':
      return [approvalIn(data)];
    case 'user-questions/request':
      return [questionsIn(data)];
    case 'approval/decided':
    case 'user-questions/settled':
      return [{ kind: 'request-settled', id: idOf(data.id) ?? '' }];
    case 'todo/write':
      return [tickedIn(data.todos)];
    case 'job/done':
      return [{ kind: 'job-end', id: idOf(data.id), outcome: OUTCOMES.get(data.status) ?? 'cancelled' }];
    default:
      // `session/created` among them: only `agent/session-start` tells a new session from a resumed one.
      return [];
  }
}

export function read(raw: Raw): Report | undefined {
  const data = record(raw.data);
  const session = idOf(raw.sessionId) ?? (raw.type === 'job/done' ? 'jobs' : undefined);
  if (!session) return undefined;
  return {
    session,
    parent: idOf(raw.parentId),
    folder: text(raw.cwd),
    turn: idOf(data.turn),
    signals: signalsOf(raw.type, data),
  };
}
