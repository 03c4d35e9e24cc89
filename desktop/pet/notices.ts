import { SESSION_MARKS, type SessionMark, wantsAttention } from '../../shared/spec/notices.ts';
import type { SessionSource, TrackedSession } from '../features/agents/session.ts';
import type { ApprovalQueue } from '../features/agents/approvals/queue.ts';
import type { Growth } from '../features/growth/growth.ts';

/** What both platforms show beside the pet. */
export interface Notices {
  approvals: ApprovalQueue;
  sessions: SessionSource;
  growth: Growth;
}

export type MarkedSession = TrackedSession & { mark: SessionMark };

/** Of those that want attention the one that has waited longest comes first, and of the others the latest. */
function byUrgency(a: MarkedSession, b: MarkedSession): number {
  const order = SESSION_MARKS.indexOf(a.mark) - SESSION_MARKS.indexOf(b.mark);
  return order || (a.sinceMs - b.sinceMs) * (wantsAttention(a.mark) ? 1 : -1);
}

/** The most urgent first. */
export function markedSessions(sessions: SessionSource): MarkedSession[] {
  return sessions
    .list()
    .map((session) => ({ ...session, mark: (session.status === 'idle' && session.unseen) || session.status }))
    .sort(byUrgency);
}

/** What a card hides: the other requests, and the sessions beside theirs that want attention. */
export function countBehindCard({ approvals, sessions }: Notices): number {
  if (approvals.length === 0) return 0;
  const asking = new Set(approvals.all.map(({ session }) => session));
  const others = markedSessions(sessions).filter(({ name, mark }) => wantsAttention(mark) && !asking.has(name));
  return approvals.length - 1 + others.length;
}

export function ageInSeconds({ sinceMs }: TrackedSession, nowMs: number): number {
  return Math.max(Math.floor((nowMs - sinceMs) / 1000), 0);
}

/** A session's name, and apart from it the number that tells it from a namesake. */
export function splitName(whole = ''): { name: string; suffix: string } {
  const suffix = / \d{1,4}$/.exec(whole)?.[0] ?? '';
  return { name: whole.slice(0, whole.length - suffix.length).normalize(), suffix };
}
