import type { Facts } from '../../signals/facts.ts';
import { numberIn, record, records, text, textOfBlocks } from '../../signals/raw.ts';
import type { Raw } from '../../signals/signal.ts';

/** Its input tokens leave out those of the cache. */
const CONTEXT_PARTS = ['inputTokens', 'cacheReadTokens', 'cacheWriteTokens', 'outputTokens'];

function messageFacts({ message, usage }: Raw): Facts {
  const { content } = record(message);
  const goesOn = records(content).some(({ type }) => type === 'tool-call');
  const contextTokens = CONTEXT_PARTS.reduce((sum, part) => sum + (numberIn(record(usage)[part]) ?? 0), 0);
  return { reply: goesOn ? undefined : textOfBlocks(content), retry: null, contextTokens: contextTokens || undefined };
}

export function factsOf(raw: Raw): Facts | undefined {
  const [type, data] = [raw.type, record(raw.data)];
  switch (type) {
    case 'session/title':
      return { title: text(data.title) };
    case 'user/message':
      return { prompt: record(data.source).kind === 'user' ? textOfBlocks(data.content) : undefined };
    case 'assistant/message':
      return messageFacts(data);
    case 'request/context':
      return { contextWindow: numberIn(data.contextWindow) };
    case 'llm/retry': {
      const { message, status } = record(data.failure);
      const [attempt, maxAttempts] = [data.retry, data.maxRetries].map(numberIn);
      const nextMs = Date.now() + (numberIn(data.delayMs) ?? 0);
      return { retry: { cause: text(message), status: numberIn(status), attempt, maxAttempts, nextMs } };
    }
    case 'compaction/start':
    case 'compaction/end':
      return { isCompacting: type === 'compaction/start' };
    case 'turn/end': {
      const { kind, error } = record(data.reason);
      return { failure: text(record(error).message) ?? text(kind) };
    }
    default:
      return undefined;
  }
}
