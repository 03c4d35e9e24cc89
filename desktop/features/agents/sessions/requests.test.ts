import { expect, test } from 'vitest';
import { bash, patient, Rig } from '../../../dev/testing/agents.ts';

const ALLOW = '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}';

function asking(fields = {}): { rig: Rig; reply: Promise<string> } {
  const rig = new Rig();
  rig.claude('UserPromptSubmit');
  rig.claude('PreToolUse', bash('rm -r build', 't1'));
  return { rig, reply: rig.claude('PermissionRequest', { ...bash('rm -r build'), ...fields }) };
}

test('a yes allows the call, and the session runs again', async () => {
  const { rig, reply } = asking();
  expect(rig.cards[0].question).toEqual({
    session: 'api',
    sessionKey: 'claude:s',
    agent: 'claude',
    tool: 'Bash',
    detail: 'rm -r build',
    offersTyping: true,
    offersStop: true,
  });
  rig.cards[0].answer('allow');
  expect([await reply, rig.events]).toEqual([ALLOW, ['turn-start', 'ask', 'answer']]);
});

test('a request names the folder where it will run, if the session is named after another', () => {
  expect(asking({ cwd: '/srv/production' }).rig.cards[0].question.folder).toBe('/srv/production');
});

test('a no denies it', async () => {
  const { rig, reply } = asking();
  rig.cards[0].answer('deny');
  expect(JSON.parse(await reply).hookSpecificOutput.decision).toEqual({
    behavior: 'deny',
    message: 'The user refused this in Twinpet.',
  });
});

test('a rule is described, and limited to the session', async () => {
  const rule = { type: 'addRules', rules: [{ toolName: 'Bash', ruleContent: 'rm *' }], behavior: 'allow' };
  const { rig, reply } = asking({
    permission_suggestions: [
      { type: 'setMode', mode: 'bypassPermissions' },
      { ...rule, destination: 'userSettings' },
    ],
  });
  expect(rig.cards[0].question.rule).toBe('Bash(rm *)');
  rig.cards[0].answer('always');
  expect(JSON.parse(await reply).hookSpecificOutput.decision.updatedPermissions).toEqual([
    { ...rule, destination: 'session' },
  ]);
});

test("a parallel tool's end settles nothing, even with the same command", async () => {
  const rig = new Rig();
  rig.claude('PreToolUse', bash('make', 't1'));
  rig.claude('PreToolUse', bash('ls', 't2'));
  rig.claude('PreToolUse', bash('make', 't3'));
  const reply = rig.claude('PermissionRequest', bash('make'));
  rig.claude('PostToolUse', bash('ls', 't2'));
  rig.claude('PostToolUse', bash('make', 't1'));
  rig.claude('PostToolUse', { ...bash('make', 't4'), agent_id: 'a1' });
  expect([rig.rows, rig.cards.length]).toEqual([['api waiting'], 1]);
  rig.claude('PostToolUse', bash('make', 't3'));
  expect([await reply, rig.rows, rig.cards]).toEqual(['', ['api running'], []]);
});

test('the session waits until the last of two requests is answered', async () => {
  const { rig, reply } = asking();
  rig.claude('PermissionRequest', bash('make'));
  rig.cards[0].answer('allow');
  await reply;
  expect([rig.rows, rig.cards.map(({ question }) => question.detail)]).toEqual([['api waiting'], ['make']]);
});

test('a copy of a request, or a reminder of it, makes no second card', async () => {
  const { rig } = asking();
  expect(await rig.claude('PermissionRequest', bash('rm -r build'))).toBe('');
  await rig.pass(6000);
  rig.claude('Notification', { notification_type: 'permission_prompt' });
  expect(rig.cards.length).toBe(1);
  rig.claude('PostToolUse', bash('rm -r build', 't1'));
  expect(rig.rows).toEqual(['api running']);
});

test('a request that comes after its call has ended is ignored', () => {
  const rig = new Rig();
  rig.hook('codex', 'PostToolUse', bash('make', 't1'));
  rig.hook('codex', 'PermissionRequest', { tool_name: 'Bash', tool_input: { command: 'make', description: 'Build' } });
  expect(rig.rows).toEqual(['api running']);
});

test.each([
  ['claude', 540_000],
  ['codex', 30_000],
] as const)('with no answer, %s gets its request back after %i ms, and still waits', async (agent, deadlineMs) => {
  const rig = new Rig();
  const reply = rig.hook(agent, 'PermissionRequest', bash('make'), patient());
  await rig.pass(deadlineMs - 1);
  expect(rig.cards.length).toBe(1);
  await rig.pass(1);
  expect([await reply, rig.cards, rig.rows]).toEqual(['', [], ['api waiting']]);
});

test('if no card can be shown, the hook abstains', async () => {
  const { rig, reply } = asking();
  rig.cards[0].answer();
  expect([await reply, rig.rows]).toEqual(['', ['api waiting']]);
});

test.each(['Interrupt', 'Stop', 'StopFailure', 'SessionEnd', 'UserPromptSubmit'])(
  '%s withdraws a card, and abstains',
  async (name) => {
    const { rig, reply } = asking();
    rig.claude(name);
    expect([await reply, rig.cards]).toEqual(['', []]);
  },
);

test.each(['AskUserQuestion', 'ExitPlanMode'])(
  '%s with an input that no card can show only waits',
  async (tool_name) => {
    const rig = new Rig();
    rig.claude('PreToolUse', { tool_name, tool_input: {}, tool_use_id: 't1' });
    expect([await rig.claude('PermissionRequest', { tool_name, tool_input: {} }), rig.cards, rig.rows]).toEqual([
      '',
      [],
      ['api waiting'],
    ]);
    rig.claude('PostToolUse', { tool_name, tool_input: { answers: {} }, tool_use_id: 't1' });
    expect(rig.rows).toEqual(['api running']);
  },
);

test("a background subagent's request outlasts its parent's Stop", () => {
  const rig = new Rig();
  rig.claude('UserPromptSubmit');
  rig.claude('PermissionRequest', { ...bash('make'), agent_id: 'a1' });
  rig.claude('Stop', { background_tasks: [{ id: 'a1', type: 'subagent', status: 'running' }] });
  expect([rig.rows, rig.cards.length]).toEqual([['api waiting'], 1]);
});
