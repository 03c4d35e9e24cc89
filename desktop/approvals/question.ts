import type { Answer } from '../../shared/spec/notices.ts';

/** What an agent wants a yes for. Its texts are the agent's own, and may hold anything. */
export interface Question {
  /** The session's name, as in the list. */
  session: string;
  agent: string;
  tool: string;
  /** The whole command, or the path and the whole change. */
  detail: string;
  /** What `always` would allow for the rest of the session, if the agent suggests anything. */
  rule?: string;
}

export type { Answer };

/** Gives nothing if nobody answered: the signal was aborted, or no card could be shown. It never rejects. */
export type Ask = (question: Question, signal: AbortSignal) => Promise<Answer | undefined>;
