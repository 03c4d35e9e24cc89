import { fromWallTime, steadyNow, toWallTime } from '../../../base/steady-clock.ts';
import type { Outcome, Report, TurnEnd } from '../signals/signal.ts';
import { WAKE_MS, wasJustNow } from './limits.ts';
import { RecentMap, RecentSet } from './recent.ts';
import type { StoredSession } from './sessions-file.ts';

/** How a turn ended, and whether the pet has yet to show that. */
export interface Ending {
  outcome: Outcome;
  isNews: boolean;
  isTask?: boolean;
}

/** Whether a session is in a turn, worked out from events that may come twice, late or never. */
export class Turns {
  isOpen = false;
  /** The main thread has stopped, and subagents work on. */
  isPaused = false;
  /** When the turn began. */
  openedMs = 0;
  /** Unless it recovers, the turn will have failed. */
  isTroubled = false;
  /** Unless it goes on, a no will have ended it. */
  isRefused = false;
  /** The owner has told it to stop, so it has not finished its work, whatever the agent says. */
  isStopped = false;
  /** Its next turn can be begun only in its terminal. */
  awaitsPerson = false;
  /** Those of this turn that still work, each with its transcript or an empty text. */
  readonly subagents = new RecentMap<string>();
  private id?: string;
  private timestampMs = 0;
  private endedMs?: number;
  /** We closed the turn ourselves, so the agent's own word on it may still come. */
  private wasGivenUp = false;
  private wasCelebrated = false;
  private wakeByMs?: number;
  private readonly pastIds = new RecentSet();
  private readonly stoppedSubagents = new RecentSet();

  get stored(): StoredSession['turn'] {
    const { id, isOpen, isPaused, openedMs, subagents } = this;
    return isOpen ? { id, openedMs: toWallTime(openedMs), isPaused, subagents: [...subagents] } : undefined;
  }

  restore({ id, openedMs, isPaused, subagents }: NonNullable<StoredSession['turn']>): void {
    this.open(id);
    this.openedMs = Math.min(fromWallTime(openedMs), steadyNow());
    this.isPaused = isPaused;
    for (const [subagent, transcript] of subagents) this.subagents.set(subagent, transcript);
    this.awaitWaking();
  }

  /** It belongs to an earlier turn. A subagent may outlive the turn that began it. */
  isStale({ turn, thread, timestampMs }: Report): boolean {
    if (thread) return false;
    return (
      (turn !== undefined && this.pastIds.has(turn)) || (timestampMs !== undefined && timestampMs < this.timestampMs)
    );
  }

  /** Says whether it begins a new turn. */
  prompt(report: Report): boolean {
    const isKnown = report.turn !== undefined && report.turn === this.id;
    const isCopy = this.isOpen && report.timestampMs === this.timestampMs;
    if (isCopy || (isKnown && !this.isPaused)) return false;
    this.timestampMs = report.timestampMs ?? this.timestampMs;
    this.open(report.turn);
    this.openedMs = steadyNow();
    this.isStopped = false;
    this.awaitsPerson = false;
    // One whose end went unreported must not hold every later turn open.
    this.subagents.clear();
    return true;
  }

  /** Work was seen. `isFresh` work, after a turn's end, shows that the turn goes on, unless it may be only late. */
  work({ turn, thread }: Report, isFresh: boolean): void {
    if (thread) {
      if (isFresh && this.endedMs === undefined) this.isOpen = true;
    } else if (this.isUnknown(turn) || (isFresh && (this.isOpen || !wasJustNow(this.endedMs)))) this.open(turn);
  }

  open(id?: string): void {
    if (id && this.id && id !== this.id) {
      this.pastIds.add(this.id);
      this.subagents.clear();
    }
    if (!this.isOpen) this.openedMs = steadyNow();
    this.id = id ?? this.id;
    this.isOpen = true;
    this.isPaused = false;
    this.wakeByMs = undefined;
  }

  /** A request shows that a turn goes on, unless it was only overtaken by the turn's end. */
  ask(report: Report): void {
    const { thread, transcript = '', isAwaited } = report;
    this.work(report, true);
    if (!this.isOpen) {
      if (wasJustNow(this.endedMs) && !(isAwaited && this.wasCelebrated)) return;
      this.open();
      this.isPaused = thread !== undefined;
    }
    // Even one from an earlier turn, or the end of this turn would hide its request.
    if (thread && !this.subagents.has(thread)) this.subagents.set(thread, transcript);
    if (thread) this.wakeByMs = undefined;
  }

  /** Gives nothing if the turn goes on, or had ended already. */
  end(
    { outcome, isRepeat, mayBeIdle, working, isTask, awaitsPerson }: TurnEnd,
    { turn, timestampMs }: Report,
  ): Ending | undefined {
    if (awaitsPerson) this.awaitsPerson = true;
    const isMissed = !mayBeIdle && this.isUnknown(turn);
    if (!this.isOpen && !isMissed && !(this.wasGivenUp && wasJustNow(this.endedMs))) return undefined;
    this.open(turn);
    this.timestampMs = timestampMs ?? this.timestampMs;
    if (working) {
      this.subagents.clear();
      for (const id of working) this.startSubagent(id);
    }
    if (outcome === 'done' && !this.isStopped && (working?.length || this.subagents.size > 0)) {
      this.isPaused = true;
      this.wasCelebrated = false;
      this.awaitWaking();
      return undefined;
    }
    return { ...this.close(this.isTroubled && outcome === 'done' ? 'failed' : outcome, isRepeat), isTask };
  }

  /** For an end that the agent did not report. */
  giveUp(outcome: Outcome = 'cancelled'): Ending | undefined {
    if (!this.isOpen) return undefined;
    const mayBeDone = outcome === 'cancelled' && !this.isStopped;
    const ending = this.close(outcome);
    this.wasGivenUp = mayBeDone;
    return ending;
  }

  /** Ends a paused turn that its last subagent did not wake. */
  endIfUnwoken(): Ending | undefined {
    return this.wakeByMs !== undefined && steadyNow() >= this.wakeByMs ? this.close('done', true) : undefined;
  }

  startSubagent(id: string, transcript = ''): void {
    if (!this.isOpen || this.stoppedSubagents.has(id)) return;
    this.subagents.set(id, transcript);
    this.wakeByMs = undefined;
  }

  /** A subagent whose stop was vetoed, or that was resumed, works on under the same id. */
  reviveSubagent(id: string): void {
    if (this.isPaused && this.stoppedSubagents.delete(id)) this.startSubagent(id);
  }

  stopSubagent(id: string): void {
    this.stoppedSubagents.add(id);
    if (this.subagents.delete(id)) this.awaitWaking();
  }

  /** The next end is news, even if the agent calls it a repeat of the last. */
  forgetCelebration(): void {
    this.wasCelebrated = false;
  }

  /** Another hook may have vetoed the end that was last reported. */
  get mayGoOn(): boolean {
    return !this.isOpen && this.wasCelebrated;
  }

  get awaitsWaking(): boolean {
    return this.wakeByMs !== undefined;
  }

  private isUnknown(turn?: string): boolean {
    return turn === undefined ? !this.isOpen && this.endedMs === undefined : turn !== this.id;
  }

  private awaitWaking(): void {
    if (this.isPaused && this.subagents.size === 0) this.wakeByMs ??= steadyNow() + WAKE_MS;
  }

  private close(reported: Outcome, isRepeat = false): Ending {
    const outcome = this.isStopped || (this.isRefused && reported === 'done') ? 'cancelled' : reported;
    const isNews = !(isRepeat && this.wasCelebrated);
    this.isOpen = false;
    this.isPaused = false;
    this.isTroubled = false;
    this.isRefused = false;
    this.isStopped = false;
    this.wasGivenUp = false;
    this.wasCelebrated = outcome === 'done';
    this.wakeByMs = undefined;
    this.endedMs = steadyNow();
    this.subagents.clear();
    return { outcome, isNews };
  }
}
