// A tracker on a virtual clock, with a pet that only takes notes and agents whose processes and files are imagined.
import { onTestFinished, vi } from 'vitest';
import type { Answer, Ask, Question } from '../../features/agents/approvals/question.ts';
import { LivenessPoller } from '../../features/agents/liveness/liveness-poller.ts';
import type { ProbeResult } from '../../features/agents/liveness/probe-result.ts';
import { takeHook } from '../../features/agents/routes/take-hook.ts';
import { Tracker } from '../../features/agents/sessions/tracker.ts';
import type { Raw } from '../../features/agents/signals/signal.ts';
import type { Reporter } from '../../features/agents/supported/all.ts';

interface ShownCard {
  question: Question;
  answer(answer: Answer | undefined): void;
}

export class Rig {
  readonly events: string[] = [];
  credits = 0;
  cards: ShownCard[] = [];
  hasPid = true;
  isAlive = true;
  probeResult: ProbeResult = {};
  /** By their transcripts. */
  subagentProbeResults: Record<string, ProbeResult> = {};
  probeCount = 0;
  readonly tracker = new Tracker({
    report: (event) => this.events.push(event) > 0,
    creditTask: () => this.credits++,
  });
  readonly poller = new LivenessPoller(this.tracker, {
    isAlive: () => this.isAlive,
    probe: async (_, __, { transcript = '' }) => {
      this.probeCount++;
      return this.subagentProbeResults[transcript] ?? this.probeResult;
    },
  });

  constructor() {
    if (!vi.isFakeTimers()) vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
  }

  /** A pet that starts with what this one has stored. */
  restarted(): Rig {
    this.poller.stop();
    const next = new Rig();
    for (const stored of JSON.parse(JSON.stringify(this.tracker.stored))) next.tracker.restore(stored);
    return next;
  }

  /** Each listed session, as `api running` or `api idle done`. */
  get rows(): string[] {
    return this.tracker.list().map(({ name, status, unseen }) => [name, status, unseen].filter(Boolean).join(' '));
  }

  send(agent: Reporter, raw: Raw, more: { event?: string; waiting?: AbortSignal } = {}): Promise<string> {
    const probeTarget = { process: this.hasPid ? { pid: 99 } : undefined };
    return takeHook(this.tracker, this.ask, { agent, raw, probeTarget, ...more });
  }

  /** An event in the form that Claude Code, Codex and Gemini share. */
  hook(agent: Reporter, name: string, fields: Raw = {}, waiting?: AbortSignal): Promise<string> {
    return this.send(agent, { session_id: 's', cwd: '/work/api', hook_event_name: name, ...fields }, { waiting });
  }

  /** The hook waits for a decision where the installed one does. */
  claude(name: string, fields: Raw = {}): Promise<string> {
    return this.hook('claude', name, fields, name === 'PermissionRequest' ? patient() : undefined);
  }

  async pass(ms: number): Promise<void> {
    await vi.advanceTimersByTimeAsync(ms);
  }

  private readonly ask: Ask = (question, signal) =>
    new Promise((resolve) => {
      const answer = (given?: Answer): void => {
        this.cards = this.cards.filter((card) => card.question !== question);
        resolve(given);
      };
      this.cards.push({ question, answer });
      signal.addEventListener('abort', () => answer());
    });
}

/** The signal of a hook that never stops waiting. */
export function patient(): AbortSignal {
  return new AbortController().signal;
}

export function bash(command: string, id?: string): Raw {
  return { tool_name: 'Bash', tool_input: { command }, tool_use_id: id };
}
