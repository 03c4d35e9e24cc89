import type { Facts } from '../../signals/facts.ts';
import { record, text, typedPrompt } from '../../signals/raw.ts';
import type { Raw } from '../../signals/signal.ts';

export function factsOf(raw: Raw, event?: string): Facts | undefined {
  if (event === 'userPromptSubmitted') return { prompt: typedPrompt(raw.prompt) };
  if (event === 'notification') return { question: text(raw.message) };
  if (event !== 'errorOccurred' || raw.errorContext === 'tool_execution') return undefined;
  const cause = text(record(raw.error).message);
  // Which of the two is shown depends on whether the turn goes on.
  return { failure: cause, retry: raw.errorContext === 'model_call' ? { cause } : undefined };
}
