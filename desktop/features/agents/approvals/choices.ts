// Questions with options, in the form that most agents share, and the owner's choices in the agent's own words.
import { isRecord, records, text } from '../signals/raw.ts';
import type { Card, Raw } from '../signals/signal.ts';
import type { Reply } from './question.ts';

type Manner = Pick<Card, 'isMultiple' | 'offersTyping' | 'offersStop'>;

function cardOf({ question, header, options = [] }: Raw, manner: Manner): Card | undefined {
  const detail = text(question);
  if (!detail || !Array.isArray(options) || (options.length === 0 && !manner.offersTyping)) return undefined;
  // One that was left out would shift the numbers of the rest.
  if (!options.every((option) => isRecord(option) && text(option.label))) return undefined;
  const shown = options.map(({ label, description }) => ({ label, description: text(description) }));
  return { kind: 'question', tool: text(header) ?? '', detail, options: shown, ...manner };
}

/** A card for each `{ question, header, options: [{ label, description }] }`, or none if any has another form. */
export function questionCards(questions: unknown, mannerOf: (question: Raw) => Manner): Card[] {
  if (!Array.isArray(questions) || !questions.every(isRecord)) return [];
  const cards = questions.map((question) => cardOf(question, mannerOf(question)));
  if (!cards.every((card) => card !== undefined)) return [];
  const count = cards.length;
  return cards.map((card, index) => (count > 1 ? { ...card, position: { index, count } } : card));
}

/** The labels of the chosen options, in the question's order, and the owner's own answer. */
export function choiceIn(reply: Reply, { options }: Raw): { labels: string[]; typed?: string } {
  if (reply.answer !== 'choose') return { labels: [] };
  const chosen = records(options).filter((_, index) => reply.chosen.includes(index));
  return { labels: chosen.map(({ label }) => String(label)), typed: reply.typed };
}

/** The same as one list, with the owner's own answer last. */
export function answersIn(reply: Reply, question: Raw): string[] {
  const { labels, typed } = choiceIn(reply, question);
  return typed ? [...labels, typed] : labels;
}
