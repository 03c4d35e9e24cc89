// What Claude Code's own files say about a session. Neither has a stable format, so anything unexpected means nothing.
import { join } from 'node:path';
import { record, records, stampOf, text, unwrapped } from '../adapters/raw.ts';
import type { Clues } from './clues.ts';
import { lastEntry, tailOf } from './file-tail.ts';
import type { Sighting } from './probes.ts';

/** The file behind `claude agents --json`. A transcript is at CONFIG/projects/PROJECT/SESSION.jsonl. */
async function statusOf(id: string, { process, config, transcript }: Clues): Promise<Sighting['status']> {
  const folder = config ?? (transcript && join(transcript, '..', '..', '..'));
  if (!folder || !process) return undefined;
  const { sessionId, status } = record(unwrapped(await tailOf(join(folder, 'sessions', `${process.pid}.json`))));
  if (sessionId !== id) return undefined;
  return status === 'idle' || status === 'busy' || status === 'waiting' ? status : undefined;
}

async function interruptionIn(transcript: string): Promise<number | undefined> {
  const entry = await lastEntry(
    transcript,
    ({ type, isSidechain }) => (type === 'user' || type === 'assistant') && !isSidechain,
  );
  if (entry?.type !== 'user') return undefined;
  const { content } = record(entry.message);
  const words = text(content) ?? text(records(content).at(-1)?.text) ?? '';
  return /^\[Request interrupted by user( for tool use)?\]$/.test(words.trim()) ? stampOf(entry.timestamp) : undefined;
}

export async function lookAtClaude(id: string, clues: Clues): Promise<Sighting> {
  const status = await statusOf(id, clues);
  const stoppedMs = clues.transcript ? await interruptionIn(clues.transcript) : undefined;
  return { status, stop: stoppedMs ? { atMs: stoppedMs, outcome: 'cancelled' } : undefined };
}
