import { homedir } from 'node:os';
import { join } from 'node:path';
import { lastEntry, timeOf } from '../../liveness/file-tail.ts';
import type { ProbeResult } from '../../liveness/probe-result.ts';
import type { ProbeTarget } from '../../sessions/probe-target.ts';
import { record, records } from '../../signals/raw.ts';

const TURN_MARKS: unknown[] = ['user.message', 'assistant.message', 'session.error'];

/** No hook fires on a "no". Only the end of a turn names the transcript, so until then it is sought in its usual place. */
export async function probe(id: string, { transcript, config }: ProbeTarget): Promise<ProbeResult> {
  if (!transcript && !/^[\w-]+$/.test(id)) return {};
  const folder = config ?? process.env.COPILOT_HOME ?? join(homedir(), '.copilot');
  const path = transcript ?? join(folder, 'session-state', id, 'events.jsonl');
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
