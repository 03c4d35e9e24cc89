import { steadyNow } from '../../../base/steady-clock.ts';
import type { Call, Report, Request } from '../signals/signal.ts';
import { DISORDER_MS, MAX_REMEMBERED } from './limits.ts';
import { RecentMap, RecentSet } from './recent.ts';

export interface Pending {
  id?: string;
  call: Call;
  thread?: string;
  openedMs: number;
  /** From before the pet was started. It may have been answered since. */
  isRestored?: boolean;
  /** Set once a hook has waited for its answer. Aborting it takes the card away. */
  asking?: AbortController;
}

interface OpenCall extends Call {
  thread?: string;
  wasAsked?: boolean;
}

/** Stands for the thread of a request whose asker is not known. */
export const ANY_THREAD = '*';

function isSameCall(a: Call, b: Call): boolean {
  return a.id && b.id ? a.id === b.id : a.print !== undefined && a.print === b.print;
}

function isVague({ id, call }: Pending): boolean {
  return !id && !call.id && !call.print;
}

/** What one session waits for. A request is tied to its own call, so that no other call's end can settle it. */
export class Requests {
  /** When one was last opened or settled. */
  changedMs = Number.NEGATIVE_INFINITY;
  private pending: Pending[] = [];
  private readonly openCalls = new RecentMap<OpenCall>();
  private readonly endedCalls = new RecentSet();
  /** When a call with that print last ended. */
  private readonly endedPrints = new RecentMap<number>();
  private readonly settledIds = new RecentSet();

  get count(): number {
    return this.pending.length;
  }

  /** The main thread is `undefined`. */
  get waitingThreads(): (string | undefined)[] {
    return [...new Set(this.pending.map(({ thread }) => thread))];
  }

  get hasOpenMainCall(): boolean {
    return [...this.openCalls.values()].some(({ thread }) => !thread);
  }

  restore(thread?: string): void {
    this.pending.push({ call: {}, thread, openedMs: steadyNow(), isRestored: true });
  }

  /** The thread has gone on to something else. */
  settleRestored(thread?: string): void {
    this.settle((each) => each.isRestored === true && [thread, ANY_THREAD].includes(each.thread));
  }

  /** False for a call that is already known. */
  startCall(call: Call, thread?: string): boolean {
    if (call.id && (this.endedCalls.has(call.id) || this.openCalls.has(call.id))) return false;
    // Its request may have overtaken it.
    const early = this.pending.find((each) => each.thread === thread && isSameCall(each.call, call));
    if (early) early.call = call;
    this.openCalls.set(call.id ?? call.print ?? '', { ...call, thread, wasAsked: early !== undefined });
    return true;
  }

  endCall(call: Call, thread?: string): void {
    if (call.id && !this.endedCalls.add(call.id)) return;
    if (call.print) this.endedPrints.set(call.print, steadyNow());
    this.openCalls.delete(call.id ?? call.print ?? '');
    this.settle(
      (each) =>
        each.thread === ANY_THREAD || (each.thread === thread && (isSameCall(each.call, call) || isVague(each))),
    );
  }

  /** Gives the request that is already pending if this is the same, and nothing if it is over or there is no room. */
  open({ id, isIdReused, isOfAnyThread, call = {} }: Request, report: Partial<Report> = {}): Pending | undefined {
    const thread = isOfAnyThread ? ANY_THREAD : report.thread;
    if (id && !isIdReused && this.settledIds.has(id)) return undefined;
    const isNamed = Boolean(id ?? call.id ?? call.print);
    const own = [...this.openCalls.values()].findLast(
      (each) => !each.wasAsked && each.thread === thread && (!isNamed || isSameCall(each, call)),
    );
    const known = this.pending.find((each) => {
      if (id && each.id) return id === each.id;
      return !own && each.thread === thread && (!isNamed || isSameCall(each.call, call));
    });
    if (known) return Object.assign(known, { id: known.id ?? id });
    if (this.count >= MAX_REMEMBERED || (!own && !report.isAwaited && this.hasJustEnded(call))) return undefined;

    if (own) own.wasAsked = true;
    const request: Pending = { id, call: own ?? call, thread, openedMs: steadyNow() };
    this.pending.push(request);
    this.changedMs = steadyNow();
    return request;
  }

  settleById(id: string): void {
    this.settledIds.add(id);
    this.settle((each) => each.id === id);
  }

  settleThread(thread?: string): void {
    for (const [key, call] of this.openCalls) if (call.thread === thread) this.openCalls.delete(key);
    this.settle((each) => each.thread === thread);
  }

  /** The turn is over, and with it all its calls. */
  settleAll(): void {
    this.openCalls.clear();
    this.settle(() => true);
  }

  /** A new prompt: whatever the main thread may have asked is over. */
  settleMainThread(): void {
    for (const thread of [undefined, ANY_THREAD]) this.settleThread(thread);
  }

  settle(isOver: (request: Pending) => boolean): void {
    const over = this.pending.filter(isOver);
    if (over.length === 0) return;
    this.pending = this.pending.filter((each) => !over.includes(each));
    this.changedMs = steadyNow();
    for (const { asking } of over) asking?.abort();
  }

  private hasJustEnded({ print }: Call): boolean {
    return print !== undefined && steadyNow() - (this.endedPrints.get(print) ?? 0) < DISORDER_MS;
  }
}
