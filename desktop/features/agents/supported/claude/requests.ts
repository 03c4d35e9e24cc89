// What Claude Code asks of its user, as cards, and the user's replies as it takes them.
import { cardFor } from '../../approvals/card-for.ts';
import { answersIn, questionCards } from '../../approvals/choices.ts';
import type { Reply } from '../../approvals/question.ts';
import { permissionDecision, refusalOf } from '../../signals/claude-style.ts';
import { callOf, record, records, text } from '../../signals/raw.ts';
import type { Card, Raw, Signal } from '../../signals/signal.ts';
import { sessionRuleIn } from './session-rule.ts';

const QUESTION_TOOL = 'AskUserQuestion';
const PLAN_TOOL = 'ExitPlanMode';
/** These always wait for the user, whatever the rules allow. */
export const DIALOG_TOOLS: unknown[] = [QUESTION_TOOL, PLAN_TOOL];

const ACCEPT_EDITS = sessionRuleIn([{ type: 'setMode', mode: 'acceptEdits' }]);
/** Left to itself it would go back to the mode before the plan, which may accept edits too. */
const ASK_ABOUT_EDITS = { type: 'setMode', mode: 'default', destination: 'session' };

function cardsOf({ tool_name, tool_input, permission_suggestions }: Raw): Card[] {
  const tool = text(tool_name);
  if (!tool || tool_input === undefined) return [];
  const offers = { offersTyping: true, offersStop: true };
  const { questions, plan } = record(tool_input);
  if (tool === QUESTION_TOOL) {
    const cards = questionCards(questions, ({ multiSelect }) => ({ isMultiple: multiSelect === true, ...offers }));
    // An answer names its question by the text alone.
    return new Set(cards.map(({ detail }) => detail)).size === cards.length ? cards : [];
  }
  if (tool === PLAN_TOOL) {
    const detail = text(plan)?.trim();
    return detail ? [{ kind: 'plan', tool, detail, rule: ACCEPT_EDITS?.words, ...offers }] : [];
  }
  const card = cardFor(tool, tool_input);
  return card ? [{ ...card, rule: sessionRuleIn(permission_suggestions)?.words, ...offers }] : [];
}

export function requestIn(raw: Raw): Signal {
  const [card, ...laterCards] = cardsOf(raw);
  return { kind: 'request', call: callOf(raw.tool_name, raw.tool_input), card, laterCards };
}

export function decision(replies: Reply[], { tool_name, tool_input, permission_suggestions }: Raw): Raw {
  const [reply] = replies;
  if (reply.answer === 'deny') {
    const message = refusalOf(reply, tool_name === PLAN_TOOL ? 'plan' : 'permission');
    return permissionDecision({ behavior: 'deny', message, interrupt: reply.stops || undefined });
  }
  // It ignores a yes to a dialog unless the input comes back with it.
  if (tool_name === QUESTION_TOOL) {
    const input = record(tool_input);
    const answers = records(input.questions).map((each, index) => [
      each.question,
      answersIn(replies[index], each).join(', '),
    ]);
    return permissionDecision({ behavior: 'allow', updatedInput: { ...input, answers: Object.fromEntries(answers) } });
  }
  if (tool_name === PLAN_TOOL) {
    const mode = reply.answer === 'always' ? ACCEPT_EDITS?.update : ASK_ABOUT_EDITS;
    return permissionDecision({ behavior: 'allow', updatedInput: tool_input, updatedPermissions: [mode] });
  }
  const rule = reply.answer === 'always' ? sessionRuleIn(permission_suggestions) : undefined;
  return permissionDecision({ behavior: 'allow', updatedPermissions: rule && [rule.update] });
}
