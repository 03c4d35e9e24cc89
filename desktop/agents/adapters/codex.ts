import type { Adapter, Raw, Signal } from '../signal.ts';
import { commonSignals, permissionDecision, reportOf } from './claude-style.ts';
import { detailOf } from './detail.ts';
import { callOf, record, text, tickedIn } from './raw.ts';

/** Only the request for a command holds its `description`, so a call is known by the command alone. */
function withBareInput(raw: Raw): Raw {
  return { ...raw, tool_input: record(raw.tool_input).command ?? raw.tool_input };
}

function signalsOf(raw: Raw): Signal[] {
  const bare = withBareInput(raw);
  const tool = text(raw.tool_name);
  if (raw.hook_event_name === 'PermissionRequest') {
    const card = tool && raw.tool_input !== undefined ? { tool, detail: detailOf(raw.tool_input) } : undefined;
    return [{ kind: 'request', call: callOf(tool, bare.tool_input), card }];
  }
  if (raw.hook_event_name === 'Stop')
    return [{ kind: 'turn-end', outcome: 'done', isRepeat: raw.stop_hook_active === true }];
  const isPlan = raw.hook_event_name === 'PostToolUse' && tool === 'update_plan';
  return [...commonSignals(bare), ...(isPlan ? [tickedIn(record(raw.tool_input).plan)] : [])];
}

export const codex: Adapter = {
  read: (raw) => reportOf(raw, raw.turn_id, signalsOf(raw)),
  // Its own prompt stays hidden until the hook returns.
  answers: { deadlineMs: 30_000, decision: (answer) => permissionDecision(answer) },
};
