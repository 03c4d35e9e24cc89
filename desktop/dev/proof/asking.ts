// What an agent asks, and what it reads in the pet's decision. Answers are compared as words, such as `stop` or `Red, Sky`.
import type { Raw } from '../../features/agents/signals/signal.ts';
import type { Dice } from './dice.ts';

export const LABELS = ['Red', 'Tan', 'Sky'];
const RULE = [{ type: 'setMode', mode: 'acceptEdits' }];
/** More than one message holds, and more than the device's screen. Each names the command, however far it is scrolled. */
const LONG_LINES = 9;

/** One card of a request. */
export interface Part {
  /** The words by which it is known on a screen. An agent has few, so that an answer to one would often fit the next. */
  subject: string;
  kind: 'yesOrNo' | 'single' | 'multiple';
  /** Each answer that the owner has given while it was in front of them. */
  given: Set<string>;
}

export interface Asking {
  call: { tool_name: string; tool_input: Raw };
  suggestions?: Raw[];
  parts: Part[];
}

const partOf = (subject: string, kind: Part['kind']): Part => ({ subject, kind, given: new Set() });

export function permissionIn(project: string, dice: Dice): Asking {
  const subject = `make ${project}-${dice.pick(['a', 'a', 'b'])}`;
  const command = dice.chance(15) ? Array(LONG_LINES).fill(`${subject} --with-a-long-flag`).join('\n') : subject;
  return {
    call: { tool_name: 'Bash', tool_input: { command } },
    suggestions: RULE,
    parts: [partOf(subject, 'yesOrNo')],
  };
}

export function questionsIn(project: string, dice: Dice): Asking {
  const parts = dice
    .pick([['a'], ['a'], ['a', 'b']])
    .map((name) => partOf(`pick ${project}-${name}`, dice.pick(['single', 'multiple'] as const)));
  const options = LABELS.map((label) => ({ label }));
  const questions = parts.map(({ subject, kind }) => ({
    question: subject,
    header: 'Colour',
    multiSelect: kind === 'multiple',
    options,
  }));
  return { call: { tool_name: 'AskUserQuestion', tool_input: { questions } }, parts };
}

export function planIn(project: string): Asking {
  const plan = `plan ${project}-a`;
  return { call: { tool_name: 'ExitPlanMode', tool_input: { plan } }, parts: [partOf(plan, 'yesOrNo')] };
}

/** An answer for each card, or one refusal. A refusal in words is given as those words. */
export function answersIn(decision: string, { parts }: Asking): string[] {
  const { behavior, message, interrupt, updatedInput, updatedPermissions } =
    JSON.parse(decision).hookSpecificOutput.decision;
  if (behavior === 'deny') return [interrupt ? 'stop' : (/: (.*)$/.exec(message)?.[1] ?? 'deny')];
  if (updatedInput?.answers) return parts.map(({ subject }) => updatedInput.answers[subject]);
  return [updatedPermissions?.[0].mode === 'acceptEdits' ? 'always' : 'allow'];
}
