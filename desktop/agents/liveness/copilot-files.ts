import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Clues } from './clues.ts';
import { lastEntry, timeOf } from './file-tail.ts';
import type { Sighting } from './sighting.ts';

const TURN_MARKS: unknown[] = ['user.message', 'assistant.message', 'abort', 'session.error'];

/** No hook fires on a "no". Only the end of a turn names the transcript, so until then it is sought in its usual place. */
export async function lookAtCopilot(id: string, { transcript, config }: Clues): Promise<Sighting> {
  if (!transcript && !/^[\w-]+$/.test(id)) return {};
  const folder = config ?? process.env.COPILOT_HOME ?? join(homedir(), '.copilot');
  const path = transcript ?? join(folder, 'session-state', id, 'events.jsonl');
  const entry = await lastEntry(path, ({ type }) => TURN_MARKS.includes(type));
  if (entry?.type !== 'abort' && entry?.type !== 'session.error') return {};
  return { stop: { atMs: await timeOf(entry, path), outcome: entry.type === 'abort' ? 'cancelled' : 'failed' } };
}
