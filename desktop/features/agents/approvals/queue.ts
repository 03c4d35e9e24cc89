import { randomInt } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { LARGEST_INTEGER } from '../../../../shared/spec/limits.ts';
import type { Language } from '../../../../shared/spec/settings.ts';
import { type Answer, MAX_QUESTION_LENGTH, type Question } from './question.ts';

const MAX_QUEUED = 128;
const MOST_UNSEEN_MS = 5000;

export interface Request {
  readonly id: number;
  /** The name of the session that asks. */
  readonly session: string;
  /** A title, a line feed and a body. It never changes. */
  readonly text: string;
  readonly offersRule: boolean;
}

interface Audience {
  /** Whether a card could be seen now. */
  isThere(): boolean;
  language(): Language;
}

/** The requests that wait for an answer. Both platforms show the first, and the first answer from either settles it. */
export class ApprovalQueue extends EventEmitter<{ change: [] }> {
  private readonly waiting = new Map<Request, (answer?: Answer) => void>();
  private unseenMs = 0;

  constructor(private readonly audience: Audience) {
    super();
  }

  get first(): Request | undefined {
    return this.waiting.keys().next().value;
  }

  get all(): Request[] {
    return [...this.waiting.keys()];
  }

  get length(): number {
    return this.waiting.size;
  }

  /** Gives nothing if nobody has answered. */
  async ask(question: Question, signal: AbortSignal): Promise<Answer | undefined> {
    if (Object.values(question).flat().join('').length > MAX_QUESTION_LENGTH) return undefined;
    // It brings the font with it, which a pet that is never asked has no use for.
    const { cardText } = await import('./card-text.ts');
    if (signal.aborted || !this.audience.isThere() || this.length >= MAX_QUEUED) return undefined;
    const text = cardText(question, this.audience.language());
    const { session, rule } = question;
    const request = { id: randomInt(1, LARGEST_INTEGER), session, text, offersRule: rule !== undefined };
    return new Promise((resolve) => {
      this.waiting.set(request, resolve);
      signal.addEventListener('abort', () => this.settle(request), { once: true });
      this.emit('change');
    });
  }

  /** A request that has been settled takes no second answer. */
  answer(request: Request, answer: Answer): void {
    if (answer !== 'always' || request.offersRule) this.settle(request, answer);
  }

  /** Requests outlast a short absence of their audience, such as a restart of the device, but not a long one. */
  advance(elapsedMs: number): void {
    this.unseenMs = this.audience.isThere() ? 0 : this.unseenMs + elapsedMs;
    if (this.unseenMs >= MOST_UNSEEN_MS) this.handAllBack();
  }

  handAllBack(): void {
    for (const request of this.all) this.settle(request);
  }

  private settle(request: Request, answer?: Answer): void {
    this.waiting.get(request)?.(answer);
    if (this.waiting.delete(request)) this.emit('change');
  }
}
