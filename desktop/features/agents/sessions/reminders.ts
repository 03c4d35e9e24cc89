import { steadyNow } from '../../../base/steady-clock.ts';
import type { SessionSource } from './session.ts';

const REMIND_AFTER_MS = 120_000;
/** However fast the sessions change, they are looked through only this often. */
const CHECK_AFTER_CHANGE_MS = 1000;

/** The requests that have cards, the oldest first. */
interface Cards {
  readonly all: readonly { sessionKey: string; askedMs: number }[];
  on(event: 'change', listener: () => void): unknown;
}

/** Calls `remind` once for each request that has waited two minutes, whether or not it has a card. */
export class Reminders {
  /** For each session that waits, when it was last reminded of. That covered all that it had asked by then. */
  private remindedMs = new Map<string, number>();
  /** For each session that waits, when its present wait began. A card that is handed back does not turn this back. */
  private askedMs = new Map<string, number>();
  private timer?: NodeJS.Timeout;
  private isStale = false;

  constructor(
    private readonly sessions: SessionSource,
    private readonly cards: Cards,
    private readonly remind: () => void,
  ) {
    // Whatever is overdue already had its reminder before the restart.
    this.takeDue();
    for (const source of [sessions, cards]) source.on('change', () => this.checkSoon());
  }

  stop(): void {
    this.isStale = true;
    clearTimeout(this.timer);
  }

  private checkSoon(): void {
    if (!this.isStale) this.checkIn(CHECK_AFTER_CHANGE_MS);
    this.isStale = true;
  }

  private checkIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.check(), ms).unref();
  }

  private check(): void {
    this.isStale = false;
    if (this.takeDue()) this.remind();
  }

  /** Says whether any has come due, and sets the timer for the next. */
  private takeDue(): boolean {
    const nowMs = steadyNow();
    const cards = this.cards.all;
    // A plan of Codex has its card after the turn has ended.
    const waiting = this.sessions
      .list()
      .filter(({ key, status }) => status === 'waiting' || cards.some(({ sessionKey }) => sessionKey === key));
    this.askedMs = new Map(
      waiting.map(({ key, sinceMs }) => {
        const card = cards.find(({ sessionKey }) => sessionKey === key);
        return [key, Math.max(sinceMs, card?.askedMs ?? 0, this.askedMs.get(key) ?? 0)];
      }),
    );
    this.remindedMs = new Map([...this.remindedMs].filter(([key]) => this.askedMs.has(key)));
    const owed = [...this.askedMs].filter(([key, askedMs]) => askedMs > (this.remindedMs.get(key) ?? -Infinity));
    const due = owed.filter(([, askedMs]) => nowMs - askedMs >= REMIND_AFTER_MS);
    for (const [key] of due) this.remindedMs.set(key, nowMs);

    const waitsMs = owed.map(([, askedMs]) => askedMs + REMIND_AFTER_MS - nowMs).filter((ms) => ms > 0);
    if (waitsMs.length > 0) this.checkIn(Math.min(...waitsMs));
    return due.length > 0;
  }
}
