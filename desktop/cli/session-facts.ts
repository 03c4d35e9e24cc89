// The paragraph that `twinpet status` prints for each session.
import { printable } from '../base/printable.ts';
import type { SessionStatus } from '../base/running-pet/status.ts';
import type { Limit } from '../features/agents/signals/facts.ts';
import { asLine } from '../features/agents/signals/wording.ts';

function describeLimit(name: string, limit?: Limit): string | undefined {
  if (!limit) return undefined;
  const used = `${name} ${limit.usedPercent}%`;
  if (limit.resetsAt === undefined) return used;
  const reset = new Date(limit.resetsAt * 1000);
  const day = reset.toDateString() === new Date().toDateString() ? '' : `${reset.toDateString().slice(0, 10)} `;
  return `${used} (resets ${day}${reset.toTimeString().slice(0, 5)})`;
}

function describeUsage({ contextPercent, limits }: SessionStatus): string {
  const context = contextPercent !== undefined && `context ${contextPercent}%`;
  const figures = [context, describeLimit('5 hours', limits?.fiveHour), describeLimit('week', limits?.weekly)];
  return figures.filter(Boolean).join(', ');
}

/** No lines for a session that has told nothing. */
export function describeSessionFacts(session: SessionStatus): string[] {
  const { name, title, detail, folder, branch, reply } = session;
  const facts = {
    Title: title,
    Detail: detail,
    Folder: folder,
    Branch: branch,
    Used: describeUsage(session),
    Reply: asLine(reply),
  };
  const lines = Object.entries(facts).flatMap(([label, text]) => (text ? `  ${label.padEnd(8)}${text}` : []));
  return lines.length > 0 ? ['', name, ...lines].map(printable) : [];
}
