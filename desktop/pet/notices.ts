import { wantsAttention } from '../../shared/spec/notices.ts';
import type { ApprovalQueue } from '../features/agents/approvals/queue.ts';
import { markedSessions } from '../features/agents/sessions/marks.ts';
import type { SessionSource } from '../features/agents/sessions/session.ts';
import type { Steering } from '../features/agents/steering/steering.ts';
import type { Terminals } from '../features/agents/terminals/terminals.ts';
import type { Growth } from '../features/growth/growth.ts';

/** What both platforms show beside the pet. */
export interface Notices {
  approvals: ApprovalQueue;
  sessions: SessionSource;
  steering: Steering;
  terminals: Terminals;
  growth: Growth;
}

/** What a card hides: the other requests, and the sessions beside theirs that want attention. */
export function countBehindCard({ approvals, sessions }: Notices): number {
  if (approvals.length === 0) return 0;
  const asking = new Set(approvals.all.map(({ session }) => session));
  const others = markedSessions(sessions).filter(({ name, mark }) => wantsAttention(mark) && !asking.has(name));
  return approvals.length - 1 + others.length;
}

/** A session's name, and apart from it the number that tells it from a namesake. */
export function splitName(whole = ''): { name: string; suffix: string } {
  const suffix = / \d{1,4}$/.exec(whole)?.[0] ?? '';
  return { name: whole.slice(0, whole.length - suffix.length).normalize(), suffix };
}
