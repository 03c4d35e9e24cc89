import type { Log } from '../../liveness/log-reader.ts';
import type { ProbeTarget } from '../../sessions/probe-target.ts';
import type { Facts } from '../../signals/facts.ts';
import { record, text, textOfBlocks, typedPrompt } from '../../signals/raw.ts';
import type { Raw } from '../../signals/signal.ts';

function factsIn({ type, content, toolCalls, $set }: Raw): Facts | undefined {
  const words = textOfBlocks(content);
  if (type === 'user') return { prompt: typedPrompt(words) };
  if (type === 'gemini') return { reply: toolCalls ? undefined : words };
  if (type === 'error') return { failure: words?.replace(/^\[(API Error.*)\]/s, '$1') };
  return $set ? { generatedTitle: text(record($set).summary) } : undefined;
}

export function logs(_id: string, { transcript }: ProbeTarget): Log[] {
  return transcript ? [{ path: transcript, factsIn }] : [];
}
