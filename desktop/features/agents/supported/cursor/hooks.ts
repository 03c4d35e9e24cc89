import { homedir } from 'node:os';
import { join } from 'node:path';
import { byEvent, type Setup, TIMEOUT_S, type Wishes } from '../../hooks/setup.ts';

/** None of the gates, such as preToolUse: they have no reply that is known to leave the decision to Cursor. */
const EVENTS = ['sessionStart', 'sessionEnd', 'beforeSubmitPrompt', 'postToolUse', 'postToolUseFailure', 'stop'];

export function cursor({ line }: Wishes): Setup {
  const handlers = byEvent(EVENTS, (event) => ({
    command: line({ agent: 'cursor', output: event === 'beforeSubmitPrompt' ? { continue: true } : {} }),
    timeout: TIMEOUT_S,
  }));
  const path = join(homedir(), '.cursor', 'hooks.json');
  return { files: [{ path, entries: { handlers, isGrouped: false, version: 1 } }] };
}
