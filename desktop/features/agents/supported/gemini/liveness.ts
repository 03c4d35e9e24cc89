import { lastEntry, timeOf } from '../../liveness/file-tail.ts';
import type { ProbeResult } from '../../liveness/probe-result.ts';
import type { ProbeTarget } from '../../sessions/probe-target.ts';
import { text } from '../../signals/raw.ts';
import type { Raw } from '../../signals/signal.ts';

function isStop({ type, content }: Raw): boolean {
  if (type === 'error') return text(content)?.startsWith('[API Error') ?? false;
  return type === 'info' && content === 'Request cancelled.';
}

/** No hook fires on Esc or on a "no". */
export async function probe(_id: string, { transcript }: ProbeTarget): Promise<ProbeResult> {
  if (!transcript) return {};
  const stop = await lastEntry(transcript, isStop);
  const last = await lastEntry(transcript, ({ type }) => type === 'user' || type === 'gemini');
  const isReply = last?.type === 'gemini' && text(last.content) && !last.toolCalls;
  return {
    stop: stop && { atMs: await timeOf(stop, transcript), outcome: stop.type === 'error' ? 'failed' : 'cancelled' },
    doneMs: isReply ? await timeOf(last, transcript) : undefined,
  };
}
