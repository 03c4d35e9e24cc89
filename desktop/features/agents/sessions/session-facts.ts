import { steadyNow } from '../../../base/steady-clock.ts';
import type { Facts, Retry } from '../signals/facts.ts';
import type { Report, Signal } from '../signals/signal.ts';
import { asLine, asReply, errorLine, firstLine } from '../signals/wording.ts';
import { MAX_PATH_LENGTH } from './limits.ts';
import { RecentMap, RecentSet } from './recent.ts';
import { Usage } from './usage.ts';

/** After any of these the main thread is neither retrying nor compacting. */
const PROGRESS: Signal['kind'][] = ['prompt', 'tool-start', 'tool-end', 'request', 'turn-end', 'session-resume'];
const TOO_MANY_REQUESTS = 429;
const RATE_LIMIT = /(rate|usage).?limit|too many requests|quota/i;

export interface KnownRetry extends Retry {
  isRateLimit: boolean;
}

/** A retry of which nothing is said leaves what is known of the one before it. */
function knownRetry(retry: Retry, earlier?: KnownRetry): KnownRetry {
  if (earlier && Object.keys(retry).length === 0) return earlier;
  const isRateLimit = retry.status === TOO_MANY_REQUESTS || RATE_LIMIT.test(retry.cause ?? '');
  return { ...retry, cause: errorLine(retry.cause), isRateLimit };
}

/** A fact that holds for a while. A transcript lags behind the hooks, so a word counts by its time, not its arrival. */
class Passing<T> {
  private value?: T;
  private atMs = Number.NEGATIVE_INFINITY;

  set(value: T | undefined, atMs: number): void {
    if (atMs < this.atMs) return;
    this.value = value;
    this.atMs = atMs;
  }

  /** Nothing if it is from before that time. */
  since(sinceMs: number): T | undefined {
    return this.atMs >= sinceMs ? this.value : undefined;
  }
}

/** What one session has told beside its status. It is only ever in memory. */
export class SessionFacts {
  /** Where its main thread was last heard from. */
  folder?: string;
  branch?: string;
  /** When a hook or its transcript last told of its work. */
  toldMs = 0;
  readonly usage = new Usage();
  readonly failure = new Passing<string>();
  readonly retry = new Passing<KnownRetry>();
  readonly isCompacting = new Passing<boolean>();
  readonly lastTool = new Passing<string>();
  readonly startedTools = new RecentMap<{ label?: string; atMs: number }>();
  readonly endedTools = new RecentSet();
  /** By their ids. */
  readonly subagentNames = new RecentMap<string | undefined>();
  private givenTitle?: string;
  private generatedTitle?: string;
  /** A transcript lags behind the hooks, so it only fills in what they have not told, as after a restart. */
  private readonly told: { prompt?: string; reply?: string } = {};
  private readonly logged: { prompt?: string; reply?: string } = {};

  get title(): string | undefined {
    return this.givenTitle ?? this.generatedTitle ?? this.told.prompt ?? this.logged.prompt;
  }

  /** False for a command or a script. */
  get hasPrompt(): boolean {
    return (this.told.prompt ?? this.logged.prompt) !== undefined;
  }

  get reply(): string | undefined {
    return this.told.reply ?? this.logged.reply;
  }

  takeReport({ thread, threadType, folder, signals, facts = {} }: Report): void {
    const nowMs = steadyNow();
    if (signals.length > 0) this.toldMs = nowMs;
    if (thread) {
      if (threadType) this.subagentNames.set(thread, asLine(threadType));
      this.takeWork(facts, nowMs);
      return;
    }
    // A request may name the folder of its command.
    const isRequest = signals.some(({ kind }) => kind === 'request');
    if (folder && folder.length <= MAX_PATH_LENGTH && !isRequest) this.folder = folder;
    if (signals.some(({ kind }) => PROGRESS.includes(kind))) this.take({ retry: null, isCompacting: false });
    this.take(facts);
  }

  /** `loggedMs` is the time of a transcript's line, as `steadyNow()` counts. */
  take(facts: Facts, loggedMs?: number): void {
    const atMs = loggedMs ?? steadyNow();
    this.toldMs = Math.max(this.toldMs, loggedMs ?? 0);
    const words = loggedMs === undefined ? this.told : this.logged;
    this.givenTitle = asLine(facts.title) ?? this.givenTitle;
    this.generatedTitle = asLine(facts.generatedTitle) ?? this.generatedTitle;
    words.prompt = firstLine(facts.prompt) ?? words.prompt;
    words.reply = asReply(facts.reply) ?? words.reply;
    if (facts.failure) this.failure.set(errorLine(facts.failure), atMs);
    if (facts.isCompacting !== undefined) this.isCompacting.set(facts.isCompacting, atMs);
    this.usage.take(facts);
    this.takeWork(facts, atMs);
  }

  /** What a subagent may tell too. */
  private takeWork({ retry, startedTool, endedTools = [], lastTool }: Facts, atMs: number): void {
    if (retry !== undefined) this.retry.set(retry ? knownRetry(retry, this.retry.since(0)) : undefined, atMs);
    if (startedTool) this.startedTools.set(startedTool.id, { label: startedTool.label, atMs });
    for (const id of endedTools) {
      this.startedTools.delete(id);
      this.endedTools.add(id);
    }
    if (lastTool) this.lastTool.set(lastTool, atMs);
  }
}
