import { join } from 'node:path';
import { record, records, stampOf, text, unwrapped } from '../adapters/raw.ts';
import type { Clues } from './clues.ts';
import { lastEntry, tailOf, timeOf } from './file-tail.ts';
import type { Sighting } from './sighting.ts';

const STATUSES = new Map<unknown, Sighting['status']>([
  ['busy', 'busy'],
  ['waiting', 'waiting'],
  ['idle', 'idle'],
  // Only a background shell is left.
  ['shell', 'idle'],
]);
const INTERRUPTED = /^\[Request interrupted by user( for tool use)?\]$/;

/** Reads the file behind `claude agents --json`. A transcript is at CONFIG/projects/PROJECT/SESSION.jsonl. */
async function statusOf(id: string, { process, config, transcript }: Clues): Promise<Sighting> {
  const folder = config ?? (transcript && join(transcript, '..', '..', '..'));
  if (!folder || !process) return {};
  const file = record(unwrapped(await tailOf(join(folder, 'sessions', `${process.pid}.json`))));
  return file.sessionId === id ? { status: STATUSES.get(file.status), statusMs: stampOf(file.statusUpdatedAt) } : {};
}

async function stopIn(transcript: string): Promise<Sighting['stop']> {
  const entry = await lastEntry(
    transcript,
    ({ type, isSidechain }) => (type === 'user' || type === 'assistant') && !isSidechain,
  );
  if (entry?.type !== 'user') return undefined;
  const { content } = record(entry.message);
  const words = text(content) ?? text(records(content).at(-1)?.text) ?? '';
  return INTERRUPTED.test(words.trim()) ? { atMs: await timeOf(entry, transcript), outcome: 'cancelled' } : undefined;
}

export async function lookAtClaude(id: string, clues: Clues): Promise<Sighting> {
  return { ...(await statusOf(id, clues)), stop: clues.transcript ? await stopIn(clues.transcript) : undefined };
}
