import type { Answer } from '../../../../shared/spec/notices.ts';
import type { Card } from '../signals/signal.ts';

/** Nobody reads more than this on a card, so the agent's own prompt takes it. */
export const MAX_QUESTION_LENGTH = 32_000;

/** A card, and who asks. */
export interface Question extends Card {
  /** The session's name, as in the list. */
  session: string;
  /** Where it will happen, if that is not the folder that the session is named after. */
  folder?: string;
  agent: string;
}

export type { Answer };

/** Gives nothing if nobody answered: the signal was aborted, or no card could be shown. It never rejects. */
export type Ask = (question: Question, signal: AbortSignal) => Promise<Answer | undefined>;
