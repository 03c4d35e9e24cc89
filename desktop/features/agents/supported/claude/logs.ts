import { join } from 'node:path';
import type { Log } from '../../liveness/log-reader.ts';
import type { ProbeTarget } from '../../sessions/probe-target.ts';
import type { Facts, Retry } from '../../signals/facts.ts';
import { idOf, numberIn, record, records, text, textOfBlocks, timestampOf, typedPrompt } from '../../signals/raw.ts';
import type { Raw } from '../../signals/signal.ts';

function retryIn({ error, retryAttempt, maxRetries, retryInMs, timestamp }: Raw): Retry {
  const { status, formatted, message } = record(error);
  return {
    cause: (text(message) ?? text(formatted))?.replace(/^\d{3} /, ''),
    status: numberIn(status),
    attempt: numberIn(retryAttempt),
    maxAttempts: numberIn(maxRetries),
    nextMs: (timestampOf(timestamp) ?? 0) + (numberIn(retryInMs) ?? 0),
  };
}

/** No hook tells of a retry. Some releases log the error, and others only a request that adds nothing to the last. */
function retryFacts(entry: Raw): Facts | undefined {
  if (entry.type === 'system' && entry.subtype === 'api_error') return { retry: retryIn(entry) };
  if (entry.type === 'api-request')
    return { retry: entry.base && Array.isArray(entry.tail) && entry.tail.length === 0 ? {} : null };
  return entry.type === 'assistant' ? { retry: null } : undefined;
}

function messageFacts(entry: Raw): Facts {
  const { content, stop_reason } = record(entry.message);
  const words = textOfBlocks(content);
  if (entry.type === 'assistant') {
    if (entry.isApiErrorMessage) return { failure: words };
    return { reply: stop_reason === 'end_turn' ? words : undefined };
  }
  const isTyped = !entry.isMeta && !entry.isCompactSummary && !words?.startsWith('[Request interrupted');
  // A tool that was refused has a result here, and no hook.
  const endedTools = records(content).flatMap(({ tool_use_id }) => idOf(tool_use_id) ?? []);
  return { prompt: isTyped ? typedPrompt(words) : undefined, endedTools };
}

function factsIn(entry: Raw): Facts | undefined {
  if (entry.type === 'custom-title') return { title: text(entry.customTitle) };
  if (entry.type === 'ai-title') return { generatedTitle: text(entry.aiTitle) };
  if (entry.isSidechain || (entry.type !== 'user' && entry.type !== 'assistant')) return retryFacts(entry);
  return { ...messageFacts(entry), ...retryFacts(entry), isCompacting: false };
}

function subagentFactsIn(entry: Raw): Facts | undefined {
  return entry.type === 'user' ? { endedTools: messageFacts(entry).endedTools } : retryFacts(entry);
}

export function logs(_id: string, { transcript }: ProbeTarget, subagents: string[]): Log[] {
  if (!transcript) return [];
  const folder = join(transcript.replace(/\.jsonl$/, ''), 'subagents');
  const ofSubagents = subagents
    .filter((id) => /^[\w-]+$/.test(id))
    .map((id) => ({ path: join(folder, `agent-${id}.jsonl`), factsIn: subagentFactsIn }));
  return [{ path: transcript, factsIn }, ...ofSubagents];
}
