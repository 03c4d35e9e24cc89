import { record } from '../adapters/raw.ts';
import { lastEntry, timeOf } from './file-tail.ts';
import type { Sighting } from './sighting.ts';

const TURN_MARKS: unknown[] = ['task_started', 'task_complete', 'turn_aborted'];

/** No hook fires on an API error, nor on Esc in older releases. */
export async function lookAtCodex(transcript: string): Promise<Sighting> {
  const entry = await lastEntry(
    transcript,
    ({ type, payload }) => type === 'event_msg' && TURN_MARKS.includes(record(payload).type),
  );
  const { type, error } = record(entry?.payload);
  if (!entry || !(error || type === 'turn_aborted')) return {};
  return { stop: { atMs: await timeOf(entry, transcript), outcome: type === 'turn_aborted' ? 'cancelled' : 'failed' } };
}
