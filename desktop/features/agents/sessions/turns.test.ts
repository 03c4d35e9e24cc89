import { expect, test } from 'vitest';
import { bash, Rig } from '../../../dev/testing/agents.ts';

const SUBAGENT = { id: 'a1', type: 'subagent', status: 'running' };
const SHELL = { id: 'b1', type: 'shell', status: 'running' };

function inTurn(): Rig {
  const rig = new Rig();
  rig.claude('UserPromptSubmit', { prompt_id: 'p1' });
  return rig;
}

test('compaction, a subagent and a failing tool are not the end of a turn', () => {
  const rig = inTurn();
  rig.claude('PreCompact');
  rig.claude('SubagentStop', { agent_id: 'never started' });
  rig.claude('SessionStart', { source: 'compact' });
  rig.claude('SubagentStart', { agent_id: 'a1' });
  rig.claude('SubagentStop', { agent_id: 'a1' });
  rig.claude('PostToolUseFailure', { ...bash('false', 't1'), error: 'Exit code 1' });
  expect(rig.rows).toEqual(['api running']);
  rig.claude('Stop');
  expect([rig.events, rig.rows]).toEqual([['turn-start', 'session-resume', 'turn-end'], ['api idle done']]);
});

test('a turn is not done while a background subagent works, and is done once after it', async () => {
  const rig = inTurn();
  rig.claude('Stop', { prompt_id: 'p1', background_tasks: [SUBAGENT, SHELL] });
  await rig.pass(1_200_000);
  rig.claude('SubagentStop', { agent_id: 'a1', background_tasks: [SUBAGENT] });
  rig.claude('UserPromptSubmit', { prompt_id: 'p2' });
  await rig.pass(60_000);
  expect(rig.events).toEqual(['turn-start']);
  rig.claude('Stop', { prompt_id: 'p2', background_tasks: [SHELL] });
  await rig.pass(60_000);
  expect(rig.events).toEqual(['turn-start', 'turn-end']);
});

test.each([
  ['lists it', { background_tasks: [SUBAGENT] }],
  ['is too old to list it', {}],
])('a turn that its subagent never wakes is still done, if the agent %s', async (_, fields) => {
  const rig = inTurn();
  rig.claude('SubagentStart', { agent_id: 'a1' });
  rig.claude('Stop', fields);
  await rig.pass(30_000);
  expect(rig.events).toEqual(['turn-start']);
  rig.claude('SubagentStop', { agent_id: 'a1' });
  await rig.pass(6000);
  expect(rig.events).toEqual(['turn-start', 'turn-end']);
});

test('a subagent whose stop is vetoed keeps the turn open', async () => {
  const rig = inTurn();
  rig.claude('Stop', { background_tasks: [SUBAGENT] });
  rig.claude('SubagentStop', { agent_id: 'a1' });
  rig.claude('PreToolUse', { ...bash('make', 't1'), agent_id: 'a1' });
  await rig.pass(60_000);
  expect(rig.events).toEqual(['turn-start']);
});

test('after a vetoed Stop the session runs again, and is not celebrated twice', async () => {
  const rig = inTurn();
  rig.claude('Stop', { prompt_id: 'p1' });
  await rig.pass(2000);
  rig.claude('PreToolUse', { ...bash('make', 't1'), prompt_id: 'p1' });
  expect(rig.rows).toEqual(['api running']);
  rig.claude('Stop', { prompt_id: 'p1', stop_hook_active: true });
  expect([rig.events, rig.rows]).toEqual([['turn-start', 'turn-end', 'turn-start', 'turn-cancel'], ['api idle done']]);
});

test.each([
  ['still runs', [], 'api running'],
  ['has ended too, and so was only reported late', ['PostToolUse'], 'api idle done'],
])('a tool that begins just after a Stop and %s', async (_, more, row) => {
  const rig = inTurn();
  for (const name of ['Stop', 'PreToolUse', ...more]) rig.claude(name, { ...bash('make', 't1'), prompt_id: 'p1' });
  await rig.pass(2500);
  expect(rig.rows).toEqual([row]);
});

function orders<T>(items: T[]): T[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, index) => orders(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));
}

test('a turn is done once, in every order of its events and with each sent twice', async () => {
  for (const order of orders(['UserPromptSubmit', 'PreToolUse', 'PostToolUse', 'Stop', 'SessionEnd'])) {
    const rig = new Rig();
    for (const name of [...order, ...order]) rig.claude(name, { ...bash('make', 't1'), prompt_id: 'p1' });
    await rig.pass(10_000);
    const ends = rig.events.filter((event) => event === 'turn-end');
    expect([order, ends, rig.rows]).toEqual([order, ['turn-end'], ['api idle done']]);
  }
});

test("the last turn's late Stop does not end this one", () => {
  const rig = inTurn();
  rig.claude('UserPromptSubmit', { prompt_id: 'p2' });
  rig.claude('Stop', { prompt_id: 'p1' });
  expect(rig.rows).toEqual(['api running']);
});

test('time stamps put events in order where there are no ids', () => {
  const rig = new Rig();
  rig.hook('gemini', 'BeforeAgent', { timestamp: '2026-01-01T00:00:01Z' });
  rig.hook('gemini', 'AfterAgent', { timestamp: '2026-01-01T00:00:02Z' });
  rig.hook('gemini', 'BeforeAgent', { timestamp: '2026-01-01T00:00:01Z' });
  expect(rig.events).toEqual(['turn-start', 'turn-end']);
});

test('a session is welcomed once, and not at all if first seen in mid-turn', () => {
  const rig = new Rig();
  rig.claude('SessionStart', { source: 'startup' });
  rig.claude('SessionStart', { source: 'startup' });
  rig.claude('PostToolUse', { ...bash('ls', 't1'), session_id: 'other' });
  rig.claude('SessionStart', { source: 'startup', session_id: 'other' });
  expect(rig.events).toEqual(['session-start', 'turn-start']);
});

test('a turn of which only the end is seen is still done', () => {
  const rig = new Rig();
  rig.hook('gemini', 'AfterAgent');
  rig.hook('gemini', 'AfterAgent');
  expect(rig.events).toEqual(['turn-start', 'turn-end']);
});

test('each ticked item earns its credit once, with no celebration', () => {
  const rig = inTurn();
  const item = (content: string, status: string): object => ({ content, step: content, status });
  for (let copy = 0; copy < 2; copy++) {
    rig.claude('TaskCompleted', { task_id: '1' });
    rig.claude('PostToolUse', {
      tool_name: 'TodoWrite',
      tool_input: { todos: [item('a', 'completed'), item('b', 'pending')] },
    });
  }
  expect([rig.credits, rig.events]).toEqual([2, ['turn-start']]);
  rig.hook('codex', 'PostToolUse', { tool_name: 'update_plan', tool_input: { plan: [item('a', 'completed')] } });
  rig.send('opencode', { type: 'todo.updated', properties: { sessionID: 's', todos: [item('a', 'completed')] } });
  rig.send('dsh', { type: 'todo/write', sessionId: 's', data: { todos: [item('a', 'completed')] } });
  expect(rig.credits).toBe(5);
});
