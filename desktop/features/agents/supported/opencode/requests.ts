// What OpenCode asks of its user, as cards, and the user's replies as its plugin takes them.
import { cardFor, listOf } from '../../approvals/card-for.ts';
import { answersIn, questionCards } from '../../approvals/choices.ts';
import type { Reply } from '../../approvals/question.ts';
import type { Decision } from '../../hooks/runtime/decision.ts';
import { idOf, record, records, text } from '../../signals/raw.ts';
import type { Card, Raw, Signal } from '../../signals/signal.ts';

function textsIn(value: unknown): string[] {
  return Array.isArray(value) ? value.map(String) : [];
}

function cardOf({ permission, patterns, always, metadata }: Raw): Card | undefined {
  const tool = text(permission);
  const [first, ...others] = textsIn(patterns);
  const card = tool && cardFor(tool, metadata ?? {}, first ?? '');
  if (!card || !(first || card.fields)) return undefined;
  // Their labels have a space, which no key of the input's has without quotes.
  const fields = [...others.map((pattern) => `and also: ${pattern}`), ...(card.fields ?? [])];
  // OpenCode keeps such a rule in memory, until it is closed.
  const rule = listOf(textsIn(always).map((pattern) => `${tool}(${pattern})`));
  return { ...card, fields, rule: rule ? `${rule}, until OpenCode closes` : undefined };
}

export function permissionIn(raw: Raw): Signal {
  const properties = record(raw.properties);
  const card = cardOf(properties);
  const takesAll = raw.takesAllDecisions === true;
  return {
    kind: 'request',
    id: idOf(properties.id),
    card: card && { ...card, offersTyping: takesAll, offersStop: takesAll },
  };
}

export function questionsIn(raw: Raw): Signal {
  const { id, questions } = record(raw.properties);
  const [card, ...laterCards] = questionCards(questions, ({ multiple, custom }) => ({
    isMultiple: multiple === true,
    offersTyping: custom !== false,
    offersStop: true,
  }));
  return { kind: 'request', id: idOf(id), card, laterCards };
}

export function decision(replies: Reply[], raw: Raw): Decision<string[][]> {
  const [reply] = replies;
  if (reply.answer !== 'choose') return reply;
  const answers = records(record(raw.properties).questions).map((each, index) => answersIn(replies[index], each));
  return { answer: 'choose', answers };
}
