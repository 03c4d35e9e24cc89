import { expect, test } from 'vitest';
import { bash, Rig } from '../../../../dev/testing/agents.ts';

function asking(call) {
  const rig = new Rig();
  const turn = { prompt_id: 'p1' };
  rig.claude('UserPromptSubmit', turn);
  rig.claude('PreToolUse', { ...turn, ...call, tool_use_id: 't1' });
  const reply = rig.claude('PermissionRequest', { ...turn, ...call });
  async function decisionFor(...replies) {
    rig.cards[0].answer(...replies);
    return JSON.parse(await reply).hookSpecificOutput.decision;
  }
  return { rig, decisionFor };
}

const options = ['Postgres', 'SQLite'].map((label) => ({ label, description: `Use ${label}` }));
const ONE = { question: 'Which database?', header: 'DB', multiSelect: false, options };
const questions = (...list) => ({ tool_name: 'AskUserQuestion', tool_input: { questions: list } });
const PLAN = { tool_name: 'ExitPlanMode', tool_input: { plan: '# Plan\n\n1. Test\n', planFilePath: '/plans/a.md' } };

test('questions come back whole, each with its answer', async () => {
  const call = questions(ONE, { ...ONE, question: 'And for tests?', multiSelect: true }, { ...ONE, question: 'Else?' });
  const { rig, decisionFor } = asking(call);
  expect(rig.cards[0].questions.slice(0, 2)).toMatchObject([
    { kind: 'question', tool: 'DB', detail: 'Which database?', options, position: { index: 0, count: 3 } },
    { isMultiple: true, position: { index: 1, count: 3 } },
  ]);
  const replies = [{ chosen: [1] }, { chosen: [1, 0] }, { chosen: [], typed: 'DuckDB' }];
  const answers = { 'Which database?': 'SQLite', 'And for tests?': 'Postgres, SQLite', 'Else?': 'DuckDB' };
  expect(await decisionFor(...replies.map((each) => ({ answer: 'choose', ...each })))).toEqual({
    behavior: 'allow',
    updatedInput: { ...call.tool_input, answers },
  });
  expect(rig.events).toEqual(['turn-start', 'ask', 'answer']);
});

test.each([
  ['two have the same text', [ONE, ONE]],
  ['an option has no label', [{ ...ONE, options: [{ description: 'x' }, ...options] }]],
  ['one is no object', [ONE, 'Why?']],
])('questions are left to the terminal if %s', (_, list) => {
  const { rig } = asking(questions(...list));
  expect([rig.cards, rig.rows]).toEqual([[], ['api waiting']]);
});

test.each([
  ['allow', 'default'],
  ['always', 'acceptEdits'],
])('%s approves a plan, in the mode %s', async (answer, mode) => {
  const { rig, decisionFor } = asking(PLAN);
  expect(rig.cards[0].question).toMatchObject({ kind: 'plan', detail: '# Plan\n\n1. Test' });
  expect(await decisionFor(answer)).toEqual({
    behavior: 'allow',
    updatedInput: PLAN.tool_input,
    updatedPermissions: [{ type: 'setMode', mode, destination: 'session' }],
  });
});

test.each([
  [PLAN, 'The user sent this plan back in Twinpet. Revise it. Their feedback: keep "a"'],
  [bash('rm a'), 'The user refused this in Twinpet. Their reason: keep "a"'],
])('typed words go with a refusal (%#)', async (call, message) => {
  const decision = await asking(call).decisionFor({ answer: 'deny', reason: 'keep "a"' });
  expect(decision).toEqual({ behavior: 'deny', message });
});

test.each([
  ['Interrupt', {}],
  ['Stop', {}],
  ['Stop', { background_tasks: [{ id: 'kid', type: 'subagent', status: 'running' }] }],
])('a stopped turn that ends with %s is not celebrated, and the next one is (%#)', async (end, fields) => {
  const { rig, decisionFor } = asking(bash('rm a'));
  expect(await decisionFor({ answer: 'deny', stops: true })).toMatchObject({ behavior: 'deny', interrupt: true });
  rig.claude(end, { prompt_id: 'p1', ...fields });
  expect([rig.events.splice(0).at(-1), rig.rows]).toEqual(['turn-cancel', ['api idle']]);
  for (const event of ['UserPromptSubmit', 'Stop']) rig.claude(event, { prompt_id: 'p2' });
  expect(rig.events).toEqual(['turn-start', 'turn-end']);
});

test("a subagent's card names its type, and offers no stop", () => {
  const { rig } = asking({ ...bash('ls'), agent_id: 'kid', agent_type: 'Explore' });
  expect(rig.cards[0].question).toMatchObject({ subagent: 'Explore', offersTyping: true, offersStop: false });
});
