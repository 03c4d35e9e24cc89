import { lastEntry, timeOf } from '../../liveness/file-tail.ts';
import type { ProbeResult } from '../../liveness/probe-result.ts';
import type { ProbeTarget } from '../../sessions/probe-target.ts';
import { record, records } from '../../signals/raw.ts';
import { transcriptOf } from './logs.ts';

const TURN_MARKS: unknown[] = ['user.message', 'assistant.message', 'session.error'];

/** No hook fires on a "no". */
export async function probe(id: string, target: ProbeTarget): Promise<ProbeResult> {
  const path = transcriptOf(id, target);
  if (!path) return {};
  // Subagents write to the same file.
  const entry = await lastEntry(
    path,
    ({ type, agentId }) => type === 'abort' || (TURN_MARKS.includes(type) && !agentId),
  );
  if (!entry || entry.type === 'user.message') return {};
  const atMs = await timeOf(entry, path);
  if (entry.type === 'assistant.message')
    return records(record(entry.data).toolRequests).length ? {} : { doneMs: atMs };
  return { stop: { atMs, outcome: entry.type === 'abort' ? 'cancelled' : 'failed' } };
}
