import { EventEmitter } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { newLedger } from '../../../shared/pet/ledger.ts';
import type { Answer, Question, Reply } from '../../features/agents/approvals/question.ts';
import { ApprovalQueue } from '../../features/agents/approvals/queue.ts';
import type { TrackedSession } from '../../features/agents/sessions/session.ts';
import type { JumpFailure, Terminals } from '../../features/agents/terminals/terminals.ts';
import { Growth } from '../../features/growth/growth.ts';
import type { DesktopPet } from '../../pet/desktop-pet.ts';
import type { Notices } from '../../pet/notices.ts';
import { WrittenSteering } from './written-steering.ts';

/** Sessions that a test writes out, in place of a tracker. */
class WrittenSessions extends EventEmitter<{ change: [] }> {
  hidesText = false;
  private sessions: TrackedSession[] = [];

  set(...sessions: (Partial<TrackedSession> & { name: string })[]): void {
    const usual = { id: '', agent: 'claude', project: '', status: 'idle', sinceMs: 0 } as const;
    this.sessions = sessions.map((session) => ({ ...usual, key: session.name, ...session }));
    this.emit('change');
  }

  list(): TrackedSession[] {
    return this.sessions;
  }

  async refresh(): Promise<void> {}

  dismiss(key?: string): void {
    this.set(...this.sessions.map((session) => (session.key === key ? { ...session, unseen: undefined } : session)));
  }
}

/** Notes each jump, and ends it as the test says. */
class NotedTerminals implements Terminals {
  readonly jumps: (string | undefined)[] = [];
  failure?: JumpFailure;
  inFront?: string;

  async jump(key?: string): Promise<JumpFailure | undefined> {
    this.jumps.push(key);
    return this.failure;
  }

  async isInFront(key: string): Promise<boolean> {
    return key === this.inFront;
  }
}

interface Asked {
  withdraw(): void;
  /** A reply that holds nothing but its answer is given as that word. */
  outcome(): Promise<Answer | Reply | Reply[] | 'handed back' | 'pending'>;
}

function outcomeOf(replies?: Reply[]): Answer | Reply | Reply[] | 'handed back' {
  if (replies?.length !== 1) return replies ?? 'handed back';
  const [{ answer, ...rest }] = replies;
  return answer === 'choose' || Object.values(rest).some(Boolean) ? replies[0] : answer;
}

export interface TestNotices extends Notices {
  sessions: WrittenSessions;
  steering: WrittenSteering;
  terminals: NotedTerminals;
  /** Resolves once the question is in the queue, or has been handed back. */
  ask(question?: Partial<Question>, ...later: Partial<Question>[]): Promise<Asked>;
}

export function testNotices(pet: DesktopPet, nowMs: () => number): TestNotices {
  const approvals = new ApprovalQueue({ isThere: () => true, language: () => pet.settings.language });
  async function ask(question: Partial<Question> = {}, ...later: Partial<Question>[]): Promise<Asked> {
    const asker = new AbortController();
    const usual = { session: 'api', agent: 'claude', tool: 'Bash', detail: 'npm test' };
    const questions = [question, ...later].map((each) => ({ ...usual, sessionKey: each.session ?? 'api', ...each }));
    const answer = approvals.ask(questions, asker.signal).then(outcomeOf);
    await Promise.race([answer, new Promise<void>((resolve) => approvals.once('change', resolve))]);
    return { withdraw: () => asker.abort(), outcome: () => Promise.race([answer, setImmediate('pending' as const)]) };
  }
  return {
    approvals,
    sessions: new WrittenSessions(),
    steering: new WrittenSteering(),
    terminals: new NotedTerminals(),
    growth: new Growth(newLedger(), pet.source, nowMs),
    ask,
  };
}
