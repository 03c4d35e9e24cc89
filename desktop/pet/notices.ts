import type { SessionMark } from '../../shared/spec/notices.ts';
import { SESSION_MARKS } from '../../shared/spec/notices.ts';
import type { SessionSource, TrackedSession } from '../agents/session.ts';
import type { ApprovalQueue } from '../approvals/queue.ts';
import type { Growth } from '../growth/growth.ts';

/** What both bodies show beside the pet. */
export interface Notices {
  approvals: ApprovalQueue;
  sessions: SessionSource;
  growth: Growth;
}

export type MarkedSession = TrackedSession & { mark: SessionMark };

/** The most urgent first, and of those the latest. */
export function markedSessions(sessions: SessionSource): MarkedSession[] {
  return sessions
    .list()
    .map((session) => ({ ...session, mark: (session.status === 'idle' && session.unseen) || session.status }))
    .sort((a, b) => SESSION_MARKS.indexOf(a.mark) - SESSION_MARKS.indexOf(b.mark) || b.sinceMs - a.sinceMs);
}

export function ageInSeconds({ sinceMs }: TrackedSession, nowMs: number): number {
  return Math.max(Math.floor((nowMs - sinceMs) / 1000), 0);
}

/** A name within a length, keeping its end, where the number is that tells it from its namesake. */
export function shortName(name: string, mostColumns = 20): string {
  const letters = [...name.normalize()];
  const columns = (): number => letters.reduce((sum, letter) => sum + (Buffer.byteLength(letter) > 2 ? 2 : 1), 0);
  if (columns() <= mostColumns) return letters.join('');
  const end = letters.splice(-4).join('');
  while (letters.length > 0 && columns() > mostColumns - 8) letters.pop();
  return `${letters.join('')}…${end}`;
}
