import { type Place, Refusal, RULES } from '../compiler/refusal.ts';

const ADDED_RULES = {
  wire: [
    'Flashed devices and stored files rely on the released format',
    'Leave the field as it was, and add an optional one',
  ],
  state: ['Every state needs a row that can win, and the last row must always hold', 'Edit shared/pet/table.ts'],
  art: ['Every built-in character needs a clip for every state', 'Add the clip under shared/characters'],
} as const;

/** The compiler's rules, and those that hold only for shared/. The docs' table is made from this. */
export const ALL_RULES = { ...RULES, ...ADDED_RULES };

export function refusalBy(rule: keyof typeof ADDED_RULES, place: Place, detail: string): Refusal {
  return new Refusal(rule, place, detail, ADDED_RULES);
}
