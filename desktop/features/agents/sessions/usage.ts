import type { Facts, Limit, Limits } from '../signals/facts.ts';
import type { TrackedSession } from './session.ts';

const WINDOW_S: Record<keyof Limits, number> = { fiveHour: 5 * 3600, weekly: 7 * 24 * 3600 };
const WINDOWS = Object.keys(WINDOW_S) as (keyof Limits)[];
/** Agents work a reset's time out anew for each reply, so it may differ by this much within one window. */
const RESET_JITTER_S = 60;

function asPercent(value?: number | null): number | undefined {
  return typeof value === 'number' && value >= 0 ? Math.min(Math.round(value), 100) : undefined;
}

function isSameWindow({ resetsAt: a }: Limit, { resetsAt: b }: Limit): boolean {
  return a !== undefined && b !== undefined && Math.abs(a - b) <= RESET_JITTER_S;
}

/** How much of its context and of its account's limits a session has used, as far as that is known. */
export class Usage {
  private contextPercent?: number;
  private contextWindow?: number;
  private readonly limits: Partial<Record<keyof Limits, { limit: Limit; endsAt: number }>> = {};

  get shown(): Pick<TrackedSession, 'contextPercent' | 'limits'> {
    const current = WINDOWS.flatMap((name) => {
      const known = this.limits[name];
      return known && known.endsAt > Date.now() / 1000 ? [[name, known.limit]] : [];
    });
    return {
      contextPercent: this.contextPercent,
      limits: current.length > 0 ? Object.fromEntries(current) : undefined,
    };
  }

  take({ contextPercent, contextTokens, contextWindow, limits }: Facts): void {
    this.contextWindow = contextWindow ?? this.contextWindow;
    if (contextPercent !== undefined) this.contextPercent = asPercent(contextPercent);
    if (contextTokens !== undefined && this.contextWindow)
      this.contextPercent = asPercent((100 * contextTokens) / this.contextWindow);
    for (const name of WINDOWS) this.takeLimit(name, limits?.[name]);
  }

  /** An idle session hears nothing of what the others of its account use up in the same window. */
  catchUpWith(other: Usage): void {
    for (const name of WINDOWS) {
      const [own, theirs] = [this.limits[name], other.limits[name]];
      if (own && theirs && isSameWindow(own.limit, theirs.limit) && theirs.limit.usedPercent > own.limit.usedPercent)
        this.limits[name] = theirs;
    }
  }

  private takeLimit(name: keyof Limits, limit?: Limit): void {
    const usedPercent = asPercent(limit?.usedPercent);
    if (!limit || usedPercent === undefined) return;
    const nowS = Date.now() / 1000;
    const endsAt = limit.resetsAt ?? nowS + WINDOW_S[name];
    // A reset so far off is not in seconds.
    const isDated = limit.resetsAt !== undefined && endsAt < nowS + 2 * WINDOW_S.weekly;
    this.limits[name] = isDated
      ? { limit: { usedPercent, resetsAt: Math.round(endsAt) }, endsAt }
      : { limit: { usedPercent }, endsAt: nowS + WINDOW_S[name] };
  }
}
