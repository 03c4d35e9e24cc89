import { text } from '../adapters/raw.ts';
import type { Raw } from '../signal.ts';
import { lastEntry, timeOf } from './file-tail.ts';
import type { Sighting } from './sighting.ts';

function isStop({ type, content }: Raw): boolean {
  if (type === 'error') return text(content)?.startsWith('[API Error') ?? false;
  return type === 'info' && content === 'Request cancelled.';
}

/** No hook fires on Esc or on a "no". */
export async function lookAtGemini(transcript: string): Promise<Sighting> {
  const entry = await lastEntry(transcript, isStop);
  if (!entry) return {};
  return { stop: { atMs: await timeOf(entry, transcript), outcome: entry.type === 'error' ? 'failed' : 'cancelled' } };
}
