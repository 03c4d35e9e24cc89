import { callOf, idOf, parsedIfJson, record, startOf, stopOf, text, timestampOf } from '../../signals/raw.ts';
import type { Raw, Report, Signal } from '../../signals/signal.ts';

const PROMPTS: unknown[] = ['permission_prompt', 'elicitation_dialog'];
/** Copilot calls even these recoverable, but it does not try again. */
const REFUSAL = /"(invalid_request|authentication|permission)_error"/;

/** A subagent's request comes under its parent's id. */
const REQUEST: Signal = { kind: 'request', isOfAnyThread: true };

/** A subagent has a session id of its own, and begins with a prompt. */
function parentIn({ parentAgentId, sessionId }: Raw): string | undefined {
  return parentAgentId === sessionId ? undefined : idOf(parentAgentId);
}

function promptIn(raw: Raw): Signal {
  if (parentIn(raw)) return { kind: 'subagent-start', id: idOf(raw.sessionId) ?? '' };
  // So it tells itself that a background subagent has ended.
  return { kind: text(raw.prompt)?.startsWith('<system_notification>') ? 'busy' : 'prompt' };
}

function endsTurn({ errorContext, recoverable, error }: Raw): boolean {
  if (errorContext === 'tool_execution') return false;
  return recoverable === false || REFUSAL.test(text(record(error).message) ?? '');
}

// Its `permissionRequest` is left out: that comes before the user's own rules, so nobody need be waiting.
function signalsOf(raw: Raw, event?: string): Signal[] {
  const call = callOf(raw.toolName, parsedIfJson(raw.toolArgs));
  switch (event) {
    case 'sessionStart':
      return [startOf(raw.source)];
    case 'sessionEnd':
      return raw.reason === 'error'
        ? [{ kind: 'turn-end', outcome: 'failed' }, { kind: 'session-end' }]
        : [{ kind: 'session-end' }];
    case 'userPromptSubmitted':
      return [promptIn(raw)];
    case 'preToolUse':
      return [{ kind: 'tool-start', call }, ...(raw.toolName === 'ask_user' ? [REQUEST] : [])];
    case 'postToolUse':
    case 'postToolUseFailure':
      return [{ kind: 'tool-end', call }];
    case 'notification':
      return PROMPTS.includes(raw.notification_type) ? [REQUEST] : [];
    case 'agentStop':
      return [stopOf(raw)];
    case 'errorOccurred':
      return endsTurn(raw) ? [{ kind: 'turn-end', outcome: 'failed' }] : [];
    default:
      return [];
  }
}

export function read(raw: Raw, event?: string): Report | undefined {
  const session = idOf(raw.sessionId);
  if (!session) return undefined;
  return {
    session,
    parent: parentIn(raw),
    folder: text(raw.cwd),
    timestampMs: timestampOf(raw.timestamp),
    transcript: text(raw.transcriptPath),
    signals: signalsOf(raw, event),
  };
}
