import { callOf, endOf, idOf, record, startOf, stopOf, text, tickedIn, timestampOf } from '../../signals/raw.ts';
import type { Raw, Report, Signal } from '../../signals/signal.ts';
import { NO_REPLY } from './facts.ts';

function signalsOf(raw: Raw): Signal[] {
  switch (raw.hook_event_name) {
    case 'SessionStart':
      return [startOf(raw.source)];
    case 'SessionEnd':
      return [endOf(raw.reason)];
    case 'BeforeAgent':
      return [{ kind: 'prompt' }];
    case 'BeforeModel':
      return [{ kind: 'thinking' }];
    case 'BeforeTool':
      return [{ kind: 'tool-start', call: callOf(raw.tool_name, raw.tool_input) }];
    case 'AfterTool': {
      const end: Signal = { kind: 'tool-end', call: callOf(raw.tool_name, raw.tool_input) };
      return raw.tool_name === 'write_todos' ? [end, tickedIn(record(raw.tool_input).todos)] : [end];
    }
    case 'Notification':
      return raw.notification_type === 'ToolPermission' ? [{ kind: 'request' }] : [];
    case 'AfterAgent':
      if (raw.prompt_response === NO_REPLY) return [{ kind: 'turn-end', outcome: 'failed' }];
      return [stopOf(raw)];
    default:
      return [];
  }
}

export function read(raw: Raw): Report | undefined {
  const session = idOf(raw.session_id);
  if (!session) return undefined;
  return {
    session,
    folder: text(raw.cwd),
    timestampMs: timestampOf(raw.timestamp),
    transcript: text(raw.transcript_path),
    signals: signalsOf(raw),
  };
}
