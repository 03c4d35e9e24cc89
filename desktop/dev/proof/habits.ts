/** How the cast behaves in one run. Typing takes long, so it gets runs in which little else competes for the owner. */
export interface Habits {
  /** How readily the owner answers a card in words, and turns to a prompt when no card is up. */
  wordsPercent: number;
  promptPercent: number;
  /** How readily an agent uses another tool. */
  toolPercent: number;
  /** How readily its user leaves a session, after a turn. */
  leavePercent: number;
}

export const MIXED_HABITS: Habits = { wordsPercent: 30, promptPercent: 50, toolPercent: 50, leavePercent: 30 };

export const HABITS: Habits[] = [
  { wordsPercent: 0, promptPercent: 0, toolPercent: 75, leavePercent: 30 },
  { wordsPercent: 85, promptPercent: 0, toolPercent: 85, leavePercent: 30 },
  { wordsPercent: 0, promptPercent: 100, toolPercent: 5, leavePercent: 8 },
  MIXED_HABITS,
];
