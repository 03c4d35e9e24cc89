import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Log } from '../../liveness/log-reader.ts';
import type { ProbeTarget } from '../../sessions/probe-target.ts';
import type { Facts } from '../../signals/facts.ts';
import { idOf, record, records, text, typedPrompt } from '../../signals/raw.ts';
import type { Raw } from '../../signals/signal.ts';
import { labelOf } from '../../signals/wording.ts';

/** Subagents write to the same file, and only their tools count. */
function factsIn({ type, data, agentId }: Raw): Facts | undefined {
  const { toolCallId, toolName, arguments: input, content, toolRequests, message } = record(data);
  const id = idOf(toolCallId) ?? '';
  if (type === 'tool.execution_start') return { startedTool: { id, label: labelOf(toolName, input) } };
  if (type === 'tool.execution_complete') return { endedTools: [id] };
  if (agentId) return type === 'assistant.message' ? { retry: null } : undefined;
  switch (type) {
    case 'user.message':
      return { prompt: typedPrompt(content) };
    case 'assistant.message':
      return { retry: null, reply: records(toolRequests).length > 0 ? undefined : text(content) };
    case 'session.compaction_start':
    case 'session.compaction_complete':
      return { isCompacting: type === 'session.compaction_start' };
    case 'session.error':
      return { failure: text(message) };
    default:
      return undefined;
  }
}

/** Only the end of a turn names the transcript, so until then it is sought in its usual place. */
export function transcriptOf(id: string, { transcript, config }: ProbeTarget): string | undefined {
  if (transcript || !/^[\w-]+$/.test(id)) return transcript;
  return join(config ?? process.env.COPILOT_HOME ?? join(homedir(), '.copilot'), 'session-state', id, 'events.jsonl');
}

export function logs(id: string, target: ProbeTarget): Log[] {
  const path = transcriptOf(id, target);
  return path ? [{ path, factsIn }] : [];
}
