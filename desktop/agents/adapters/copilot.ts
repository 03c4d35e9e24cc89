import type { Adapter, Raw, Signal } from '../signal.ts';
import { callOf, idOf, stampOf, startOf, text, unwrapped } from './raw.ts';

const PROMPTS: unknown[] = ['permission_prompt', 'elicitation_dialog'];

// Its `permissionRequest` is left out: that comes before the user's own rules, so nobody need be waiting.
function signalsOf(raw: Raw, event?: string): Signal[] {
  const call = callOf(raw.toolName, unwrapped(raw.toolArgs));
  switch (event) {
    case 'sessionStart':
      return [startOf(raw.source)];
    case 'sessionEnd':
      return raw.reason === 'error'
        ? [{ kind: 'turn-end', outcome: 'failed' }, { kind: 'session-end' }]
        : [{ kind: 'session-end' }];
    case 'userPromptSubmitted':
      return [{ kind: 'prompt' }];
    case 'preToolUse':
      return [{ kind: 'tool-start', call }];
    case 'postToolUse':
    case 'postToolUseFailure':
      return [{ kind: 'tool-end', call }];
    case 'notification':
      return PROMPTS.includes(raw.notification_type) ? [{ kind: 'request' }] : [];
    case 'agentStop':
      return [{ kind: 'turn-end', outcome: 'done', isRepeat: raw.stop_hook_active === true }];
    case 'errorOccurred':
      return raw.recoverable === false && raw.errorContext !== 'tool_execution'
        ? [{ kind: 'turn-end', outcome: 'failed' }]
        : [];
    default:
      return [];
  }
}

export const copilot: Adapter = {
  read(raw, event) {
    const session = idOf(raw.sessionId);
    if (!session) return undefined;
    return { session, folder: text(raw.cwd), stampMs: stampOf(raw.timestamp), signals: signalsOf(raw, event) };
  },
};
