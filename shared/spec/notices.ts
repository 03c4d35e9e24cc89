// The words and limits of cards, the list of sessions and the ledger.

/** A key or a click this soon after a question has appeared, or a row has moved, was meant for something else. */
export const CARD_GUARD_MS = 400;

/** The most of a card's text that the device can hold. The text is a title, a line feed and a body. */
export const MAX_CARD_BYTES = 6144;
export const MAX_GROWTH_BYTES = 1024;
export const MAX_LISTED_SESSIONS = 24;

export const NO_CARD = 0;

export const ANSWERS = ['allow', 'always', 'deny'] as const;
export type Answer = (typeof ANSWERS)[number];

/** The most urgent first. `failed` and `done` are idle sessions whose last turn nobody has looked at. */
export const SESSION_MARKS = ['waiting', 'failed', 'done', 'running', 'idle'] as const;
export type SessionMark = (typeof SESSION_MARKS)[number];

export const MAX_SUFFIX_BYTES = 5;
export const MAX_AGENT_BYTES = 12;
export const LONGEST_AGE_S = 99 * 86_400;

/** Whether a session stays in sight without being asked for. */
export function wantsAttention(mark: SessionMark): boolean {
  return mark !== 'running' && mark !== 'idle';
}
