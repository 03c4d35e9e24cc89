import type { PetEvent } from '../../shared/spec/events.ts';
import { DISORDER_MS, MAX_TICKED_ITEMS } from './limits.ts';
import type { Clues } from './liveness/clues.ts';
import { RecentSet } from './recent.ts';
import { type Pending, Requests } from './requests.ts';
import type { PetSide, TrackedSession } from './session.ts';
import type { Outcome, Report, Signal } from './signal.ts';
import { type Ending, Turns } from './turns.ts';

const TURN_EVENTS = { done: 'turn-end', failed: 'turn-fail', cancelled: 'turn-cancel' } as const;
const TASK_EVENTS = { done: 'task-done', failed: 'task-fail' } as const;

/** One session: it takes signals, keeps its row in the list true, and tells the pet each change once. */
export class FollowedSession {
  readonly turns = new Turns();
  readonly requests = new Requests();
  readonly clues: Clues = {};
  heardMs = Date.now();
  /** An ended session is remembered, so that a late event cannot bring it back. */
  endedMs?: number;
  private greetedMs?: number;
  private readonly ticked = new RecentSet(MAX_TICKED_ITEMS);
  private readonly jobs = new RecentSet();

  constructor(
    readonly row: TrackedSession,
    private readonly pet: PetSide,
  ) {}

  get isListed(): boolean {
    return this.endedMs === undefined || this.row.unseen !== undefined;
  }

  /** Gives the request, if the report holds one that still stands. */
  take(report: Report): Pending | undefined {
    this.heardMs = Date.now();
    let request: Pending | undefined;
    for (const signal of report.signals) {
      if (this.takeAnyTime(signal, report) || this.turns.isStale(report)) continue;
      const isLate = this.hasJustEnded && signal.kind !== 'turn-end';
      if (!isLate) request = this.takeInTurn(signal, report) ?? request;
    }
    this.showStatus();
    return request;
  }

  /** The agent is no longer in its turn, and has not said why. */
  giveUpTurn(outcome?: Outcome): void {
    this.finish(this.turns.giveUp(outcome));
  }

  end(): void {
    if (this.endedMs !== undefined) return;
    this.finish(this.turns.giveUp());
    this.endedMs = Date.now();
    this.tell('session-end');
  }

  finish(ending?: Ending): void {
    if (!ending) return;
    const { outcome, isNews, isTask } = ending;
    this.requests.settle();
    // The pet celebrates only a turn that it knows of.
    if (this.row.status === 'idle' && outcome === 'done' && !isTask) this.tell('turn-start');
    if (isTask && outcome !== 'cancelled') this.tell(TASK_EVENTS[outcome]);
    this.setStatus('idle');
    this.row.unseen = outcome === 'cancelled' ? undefined : outcome;
    this.tell(isNews && !isTask ? TURN_EVENTS[outcome] : 'turn-cancel');
  }

  showStatus(): void {
    const before = this.row.status;
    if (!this.turns.isOpen) return;
    const status = this.requests.count > 0 ? 'waiting' : 'running';
    if (status === before) return;
    this.endedMs = undefined;
    this.setStatus(status);
    if (status === 'waiting') this.tell('ask');
    else this.tell(before === 'waiting' ? 'answer' : 'turn-start');
  }

  setStatus(status: TrackedSession['status']): void {
    if (status !== this.row.status) Object.assign(this.row, { status, sinceMs: Date.now() });
    if (status !== 'idle') this.row.unseen = undefined;
  }

  private get hasJustEnded(): boolean {
    return this.endedMs !== undefined && Date.now() - this.endedMs < DISORDER_MS;
  }

  private tell(event: PetEvent): void {
    this.pet.report(event, this.row.key);
  }

  private greet(event: 'session-start' | 'session-resume'): void {
    const isCopy = this.greetedMs !== undefined && Date.now() - this.greetedMs < DISORDER_MS;
    const isKnown = this.greetedMs !== undefined || this.turns.isOpen || this.row.unseen !== undefined;
    if (event === 'session-start' && this.hasJustEnded) return;
    this.endedMs = undefined;
    if (event === 'session-start' ? isKnown : isCopy) return;
    this.greetedMs = Date.now();
    this.tell(event);
  }

  /** Takes the signals that hold whichever turn they come from, and says whether this is one. */
  private takeAnyTime(signal: Signal, { thread }: Report): boolean {
    switch (signal.kind) {
      case 'session-start':
      case 'session-resume':
        if (!thread) this.greet(signal.kind);
        return true;
      case 'session-end':
        if (thread) this.requests.settleThread(thread);
        else this.end();
        return true;
      case 'ticked':
        for (const item of signal.items.slice(0, MAX_TICKED_ITEMS)) if (this.ticked.add(item)) this.pet.creditTask();
        return true;
      case 'job-end':
        if (signal.outcome !== 'cancelled' && (!signal.id || this.jobs.add(signal.id)))
          this.tell(TASK_EVENTS[signal.outcome]);
        return true;
      case 'request-settled':
        this.requests.settleById(signal.id);
        return true;
      case 'subagent-start':
        this.turns.startSubagent(signal.id);
        return true;
      case 'subagent-stop':
        this.turns.stopSubagent(signal.id);
        this.requests.settleThread(signal.id);
        return true;
      default:
        return false;
    }
  }

  private takeInTurn(signal: Signal, report: Report): Pending | undefined {
    const { turns, requests } = this;
    const { thread } = report;
    switch (signal.kind) {
      case 'prompt':
        if (!thread && turns.prompt(report)) requests.settleThread();
        break;
      case 'busy':
        if (thread) break;
        turns.open();
        turns.isTroubled = false;
        break;
      case 'tool-start': {
        const isFresh = requests.startCall(signal.call, thread);
        if (thread && isFresh) turns.reviveSubagent(thread);
        turns.work(report, isFresh);
        break;
      }
      case 'tool-end':
        requests.endCall(signal.call, thread);
        turns.work(report, false);
        break;
      case 'thinking':
        requests.settleThread(thread);
        break;
      case 'trouble':
        turns.isTroubled ||= turns.isOpen && !thread;
        break;
      case 'request':
        turns.ask(report);
        return turns.isOpen ? requests.open(signal, report) : undefined;
      case 'reminder':
        if (turns.isOpen && requests.count === 0 && Date.now() - requests.changedMs >= DISORDER_MS)
          requests.open({ kind: 'request' });
        break;
      case 'turn-end':
        if (thread) turns.stopSubagent(thread);
        else this.finish(turns.end(signal, report));
        requests.settleThread(thread);
        break;
      case 'at-rest':
        if (!turns.isPaused) this.giveUpTurn();
        break;
    }
    return undefined;
  }
}
