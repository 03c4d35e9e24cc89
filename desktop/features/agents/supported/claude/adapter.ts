import { commonSignals, reportOf } from '../../signals/claude-style.ts';
import { callOf, idOf, record, records, stopOf, text, tickedIn } from '../../signals/raw.ts';
import type { Raw, Report, Signal } from '../../signals/signal.ts';
import { DIALOG_TOOLS, requestIn } from './requests.ts';

/** Background work that wakes the turn again when it ends. A shell or a monitor may never end. */
const AWAITED_WORK: unknown[] = ['subagent', 'workflow'];
const FINISHED: unknown[] = ['completed', 'failed', 'killed', 'stopped'];

function workingIn(tasks: unknown): string[] | undefined {
  if (!Array.isArray(tasks)) return undefined;
  return records(tasks)
    .filter(({ type, status }) => AWAITED_WORK.includes(type) && !FINISHED.includes(status))
    .map(({ id }) => idOf(id) ?? '');
}

function signalsOf(raw: Raw): Signal[] {
  const elicitation = `elicitation ${idOf(raw.elicitation_id ?? raw.mcp_server_name)}`;
  const common = commonSignals(raw);
  switch (raw.hook_event_name) {
    case 'PreToolUse':
      return DIALOG_TOOLS.includes(raw.tool_name) ? [...common, requestIn(raw)] : common;
    case 'PermissionRequest':
      return [requestIn(raw)];
    case 'PostToolUse':
      return raw.tool_name === 'TodoWrite' ? [...common, tickedIn(record(raw.tool_input).todos)] : common;
    case 'PostToolBatch':
      return records(raw.tool_calls).map((each) => ({
        kind: 'tool-end',
        call: callOf(each.tool_name, each.tool_input, each.tool_use_id),
      }));
    case 'TaskCompleted':
      return [{ kind: 'ticked', items: [`task ${idOf(raw.task_id)}`] }];
    case 'Elicitation':
      return [{ kind: 'request', id: elicitation, isIdReused: true }];
    case 'ElicitationResult':
      return [{ kind: 'request-settled', id: elicitation }];
    case 'Notification':
      if (raw.notification_type === 'idle_prompt') return [{ kind: 'at-rest' }];
      return raw.notification_type === 'permission_prompt' ? [{ kind: 'reminder' }] : [];
    case 'Interrupt':
      // After Esc, Claude Code drops a mod's prompts.
      return [{ kind: 'turn-end', outcome: 'cancelled', awaitsPerson: raw.source === 'user' && raw.reason === 'stop' }];
    case 'Stop':
      return [{ ...stopOf(raw), working: workingIn(raw.background_tasks) }];
    default:
      return common;
  }
}

/**
 * Cursor and Copilot, in the terminal and in VS Code, also run hooks that were written for Claude Code. Copilot stamps
 * its events. Should Claude Code ever do so, it is still known by the place of its transcript.
 */
function isFromAnotherAgent(raw: Raw): boolean {
  const [file, , folder] = (text(raw.transcript_path) ?? '').split(/[\\/]/).reverse();
  return (
    'cursor_version' in raw || ('timestamp' in raw && !(folder === 'projects' && file === `${raw.session_id}.jsonl`))
  );
}

export function read(raw: Raw): Report | undefined {
  return isFromAnotherAgent(raw) ? undefined : reportOf(raw, raw.prompt_id, signalsOf(raw));
}
