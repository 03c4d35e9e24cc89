import { SESSION_MARKS, type SessionMark } from '../../shared/spec/notices.ts';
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

/** A session's name, and apart from it the number that tells it from a namesake. */
export function splitName(whole = ''): { name: string; suffix: string } {
  const suffix = / \d{1,4}$/.exec(whole)?.[0] ?? '';
  return { name: whole.slice(0, whole.length - suffix.length).normalize(), suffix };
}
