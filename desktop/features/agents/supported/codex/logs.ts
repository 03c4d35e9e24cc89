import { join } from 'node:path';
import type { Log } from '../../liveness/log-reader.ts';
import type { ProbeTarget } from '../../sessions/probe-target.ts';
import { type Facts, type Limits, limitOf } from '../../signals/facts.ts';
import { idOf, numberIn, record, records, text, textOfBlocks, typedPrompt } from '../../signals/raw.ts';
import type { Raw } from '../../signals/signal.ts';

const WINDOW_MINUTES = { fiveHour: 300, weekly: 10_080 };

/** Either window may be the primary one, and its length may be a minute short. */
function limitsIn({ limit_id, primary, secondary }: Raw): Limits | undefined {
  // Some models have an allowance of their own.
  if (limit_id && limit_id !== 'codex') return undefined;
  const [fiveHour, weekly] = [WINDOW_MINUTES.fiveHour, WINDOW_MINUTES.weekly].map((minutes) => {
    const found = records([primary, secondary]).find((each) => Math.abs(Number(each.window_minutes) - minutes) <= 1);
    return found && limitOf(found.used_percent, found.resets_at);
  });
  return { fiveHour, weekly };
}

function eventFacts(payload: Raw): Facts | undefined {
  switch (payload.type) {
    case 'token_count': {
      const { last_token_usage, model_context_window } = record(payload.info);
      return {
        contextTokens: numberIn(record(last_token_usage).total_tokens),
        contextWindow: numberIn(model_context_window),
        limits: limitsIn(record(payload.rate_limits)),
      };
    }
    case 'item_completed': {
      const { type, content } = record(payload.item);
      return { prompt: type === 'UserMessage' ? typedPrompt(textOfBlocks(content)) : undefined };
    }
    // Older releases log a prompt so.
    case 'user_message':
      return { prompt: typedPrompt(payload.message) };
    case 'task_complete': {
      const failure = text(record(payload.error).message);
      return { reply: text(payload.last_agent_message), failure, isCompacting: false };
    }
    case 'turn_aborted':
      return { isCompacting: false };
    default:
      return undefined;
  }
}

function factsIn({ type, payload }: Raw): Facts | undefined {
  if (type === 'event_msg') return eventFacts(record(payload));
  // A tool that fails, or is refused, has an output here and no hook.
  const call = text(record(payload).type)?.endsWith('_call_output') && idOf(record(payload).call_id);
  return call ? { endedTools: [call] } : undefined;
}

/** A transcript is at HOME/sessions/YEAR/MONTH/DAY/NAME.jsonl. The names of all sessions are in one file. */
export function logs(id: string, { transcript, config }: ProbeTarget): Log[] {
  if (!transcript) return [];
  const names = join(config ?? join(transcript, '..', '..', '..', '..', '..'), 'session_index.jsonl');
  return [
    { path: transcript, factsIn },
    { path: names, factsIn: (entry) => (entry.id === id ? { title: text(entry.thread_name) } : undefined) },
  ];
}
