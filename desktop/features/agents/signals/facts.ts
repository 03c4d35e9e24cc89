// What an agent tells of a session beside its status. The texts are the agent's own, of any length, and may hold anything.

/** How much of a plan's allowance is used. */
export interface Limit {
  usedPercent: number;
  /** In seconds since the epoch. */
  resetsAt?: number;
}

export interface Limits {
  fiveHour?: Limit;
  weekly?: Limit;
}

/** A request to the model has failed, and will be made again. */
export interface Retry {
  cause?: string;
  /** The HTTP status. */
  status?: number;
  attempt?: number;
  maxAttempts?: number;
  /** When it will be made, by the wall clock. */
  nextMs?: number;
}

/** What one event, or one line of a transcript, adds to what is known. `null` takes a fact back. */
export interface Facts {
  /** One that a person gave the session, or that the agent shows as its name. */
  title?: string;
  /** One that the agent made up, which gives way to `title`. */
  generatedTitle?: string;
  /** Only a person's, and not one by which the agent wakes itself. */
  prompt?: string;
  reply?: string;
  /** What a request asks, if it names no tool call. */
  question?: string;
  /** Why the turn fails. */
  failure?: string;
  retry?: Retry | null;
  isCompacting?: boolean;
  /** A tool whose start is no signal. */
  startedTool?: { id: string; label?: string };
  /** The ids of calls that are over, though no signal may say so. */
  endedTools?: string[];
  /** The label of the tool that has just ended, from an agent that reports no starts. */
  lastTool?: string;
  contextPercent?: number | null;
  /** These two give the percentage where the agent does not. */
  contextTokens?: number;
  contextWindow?: number;
  limits?: Limits;
}

export function limitOf(usedPercent: unknown, resetsAt: unknown): Limit | undefined {
  if (typeof usedPercent !== 'number') return undefined;
  return typeof resetsAt === 'number' ? { usedPercent, resetsAt } : { usedPercent };
}
