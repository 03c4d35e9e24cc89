// The rules of the growth ledger. They are not configurable, and nothing is ever taken away.

export const TASK_EXPERIENCE = 10;
export const NEW_SESSION_EXPERIENCE = 5;
export const RESUMED_SESSION_EXPERIENCE = 2;
export const TURN_EXPERIENCE = 1;

export const MAX_MEMORIES = 8;

/** A longer gap between two ticks means that the computer was suspended, which is not company. */
export const SUSPENDED_AFTER_MS = 10_000;

/** The experience at which a level begins. */
export function experienceFor(level: number): number {
  return 25 * level * (level - 1);
}

/** What the ledger counts towards titles. */
export type Tally = 'tasks' | 'sessions' | 'failures' | 'companyMinutes';

export const TITLES = ['first-task', 'helper', 'veteran', 'regular', 'undaunted', 'companion'] as const;
export type Title = (typeof TITLES)[number];

export interface TitleRule {
  tally: Tally;
  reaches: number;
}

export const TITLE_RULES: Record<Title, TitleRule> = {
  'first-task': { tally: 'tasks', reaches: 1 },
  helper: { tally: 'tasks', reaches: 20 },
  veteran: { tally: 'tasks', reaches: 100 },
  regular: { tally: 'sessions', reaches: 10 },
  undaunted: { tally: 'failures', reaches: 5 },
  companion: { tally: 'companyMinutes', reaches: 6 * 60 },
};
