/** Goes with a plugin's requests. A plugin that was installed without it takes a yes or a no, and nothing more. */
export const TAKES_ALL_DECISIONS = { takesAllDecisions: true };

/** What the pet tells a plugin that has asked. Each plugin has its own form of `answers`. */
export type Decision<Answers> =
  | { answer: 'allow' | 'always' }
  | { answer: 'deny'; reason?: string; stops?: boolean }
  | { answer: 'choose'; answers: Answers };

/** Nothing for an empty text, which means that nobody answered. */
export function decisionIn<Answers>(text: string): Decision<Answers> | undefined {
  return text ? JSON.parse(text) : undefined;
}
