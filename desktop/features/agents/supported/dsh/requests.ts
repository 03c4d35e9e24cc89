// What DeepSeek Harness asks of its user, as cards, and the user's replies as its plugin takes them.
import { cardFor } from '../../approvals/card-for.ts';
import { choiceIn, questionCards } from '../../approvals/choices.ts';
import type { Reply } from '../../approvals/question.ts';
import type { Decision } from '../../hooks/runtime/decision.ts';
import { callOf, idOf, parsedIfJson, record, records, text } from '../../signals/raw.ts';
import type { Card, Raw, Signal } from '../../signals/signal.ts';
import type { QuestionAnswer } from './plugin-requests.ts';

export function approvalIn({ toolName, callId, reason, arguments: input, takesAllDecisions }: Raw): Signal {
  const tool = text(toolName);
  const call = callOf(toolName, undefined, callId);
  // Without the arguments a card could not say what a yes allows.
  if (!tool || input === undefined || input === null) return { kind: 'request', call };
  const card = cardFor(tool, parsedIfJson(input));
  const takesAll = takesAllDecisions === true;
  const offers = { offersTyping: takesAll, offersStop: takesAll };
  return { kind: 'request', call, card: card && { ...card, reason: text(reason), ...offers } };
}

/** A plan comes as a question, one of whose options approves it. */
function isPlan(questions: Raw[]): boolean {
  return questions.length === 1 && record(questions[0].intent).kind === 'plan-review';
}

function cardsOf(questions: Raw[]): Card[] {
  if (isPlan(questions)) {
    const [tool, detail] = [text(questions[0].header) ?? '', text(questions[0].detail)?.trim()];
    return detail ? [{ kind: 'plan', tool, detail, offersTyping: true, offersStop: true }] : [];
  }
  const whole = questions.map((each) => ({ ...each, question: [each.question, each.detail].filter(text).join('\n') }));
  return questionCards(whole, ({ multiSelect, intent }) => ({
    isMultiple: multiSelect === true,
    offersTyping: record(intent).kind !== 'approval',
    offersStop: true,
  }));
}

export function questionsIn({ id, questions }: Raw): Signal {
  const [card, ...laterCards] = cardsOf(records(questions));
  return { kind: 'request', id: idOf(id), card, laterCards };
}

function verdictOn({ id, intent }: Raw, reply: Reply): QuestionAnswer {
  if (reply.answer === 'deny') return { id: String(id), selected: [], custom: reply.reason };
  return { id: String(id), selected: [String(record(intent).approve)] };
}

export function decision(replies: Reply[], raw: Raw): Decision<QuestionAnswer[]> {
  const [reply] = replies;
  const questions = records(record(raw.data).questions);
  const stops = reply.answer === 'deny' && reply.stops;
  if (isPlan(questions) && !stops) return { answer: 'choose', answers: [verdictOn(questions[0], reply)] };
  if (reply.answer !== 'choose') return reply;
  const answers = questions.map((question, index) => {
    const { labels, typed } = choiceIn(replies[index], question);
    return { id: String(question.id), selected: labels, custom: typed };
  });
  return { answer: 'choose', answers };
}
