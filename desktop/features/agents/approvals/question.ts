import type { Answer } from '../../../../shared/spec/notices.ts';

/** Nobody reads more than this on a card, so the agent's own prompt takes it. */
export const MAX_QUESTION_LENGTH = 32_000;

/** What an agent wants a yes for. Its texts are the agent's own, and may hold anything. */
export interface Question {
  /** The session's name, as in the list. */
  session: string;
  /** Where it will happen, if that is not the folder that the session is named after. */
  folder?: string;
  agent: string;
  tool: string;
  /** The whole command, if there is one. */
  detail: string;
  /** All the rest of the tool's input: each field with its label, and each line of a change with its sign. */
  fields?: string[];
  /** Why the agent asks, in its own words and not the model's. */
  reason?: string;
  /** What `always` would allow for the rest of the session, if the agent suggests anything. */
  rule?: string;
}

export type { Answer };

/** Gives nothing if nobody answered: the signal was aborted, or no card could be shown. It never rejects. */
export type Ask = (question: Question, signal: AbortSignal) => Promise<Answer | undefined>;
