// What any session shows, told by Claude Code's events.
import { expect, test, vi } from 'vitest';
import { bash, Rig } from '../../../dev/testing/agents.ts';
import { detailOf } from './detail.ts';

const inSeconds = (seconds) => Math.round(Date.now() / 1000) + seconds;

function statusLine(rig, fields, session_id = 's') {
  return rig.send('claude', { session_id, cwd: '/work/api', ...fields }, { event: 'StatusLine' });
}

test("the title is its own, or else the first line of a person's latest prompt", () => {
  const rig = new Rig();
  const titleAfter = (prompt, more = {}) => rig.claude('UserPromptSubmit', { prompt, ...more }) && rig.session.title;
  expect(titleAfter('Fix the cart\nIt is slow')).toBe('Fix the cart');
  expect(titleAfter('<task-notification>\n<task-id>')).toBe('Fix the cart');
  expect(titleAfter('<div> is not closed')).toBe('<div> is not closed');
  statusLine(rig, { session_name: 'Speed up checkout' });
  expect(titleAfter('Go on')).toBe('Speed up checkout');
  expect(titleAfter('Go on', { session_title: 'cart' })).toBe('cart');
});

test('the detail follows the tools at work and what is asked, and each change is announced', () => {
  const rig = new Rig();
  const details = [];
  rig.tracker.on('change', () => details.push(rig.session.detail));
  rig.claude('UserPromptSubmit');
  rig.claude('PreToolUse', bash('npm test', 'a'));
  rig.claude('PreToolUse', bash('git push', 'b'));
  rig.claude('PermissionRequest', bash('git push'));
  rig.claude('PreToolUse', bash('ls', 'c'));
  rig.claude('PostToolUse', bash('ls', 'c'));
  rig.claude('PostToolUse', bash('git push', 'b'));
  rig.claude('PostToolUse', bash('npm test', 'a'));
  rig.claude('Elicitation', { mcp_server_name: 'db', message: 'Which table?' });
  rig.claude('Stop');
  expect(details).toEqual([
    undefined,
    'Bash: npm test',
    'Bash: git push',
    'Bash: git push',
    'Bash: npm test',
    undefined,
    'Which table?',
    undefined,
  ]);
});

test("subagents are counted and named, and their words are not the session's", () => {
  const rig = new Rig();
  rig.claude('UserPromptSubmit', { prompt: 'Look' });
  const [explorer, planner] = ['Explore', 'Plan'].map((type) => ({ agent_id: type, agent_type: type, cwd: '/tree' }));
  for (const subagent of [explorer, planner]) rig.claude('SubagentStart', subagent);
  expect(rig.session.detail).toBe('2 subagents: Explore, Plan');
  rig.claude('PreToolUse', { ...planner, ...bash('ls', 'a') });
  rig.claude('UserPromptSubmit', { ...explorer, prompt: 'Its own task' });
  rig.claude('SubagentStop', { ...explorer, last_assistant_message: 'Found it' });
  expect(rig.session).toMatchObject({ title: 'Look', detail: '1 subagent, Bash: ls', folder: '/work/api' });
  expect(rig.session.reply).toBeUndefined();
  expect(detailOf(rig.tracker.all[0], 'zh')).toBe('1 个子智能体, Bash: ls');
});

test('a failure outlasts its mark but not the next turn, and is no reply', async () => {
  const rig = new Rig();
  rig.claude('UserPromptSubmit', { prompt_id: '1' });
  rig.claude('Stop', { prompt_id: '1', last_assistant_message: 'Done.' });
  rig.claude('UserPromptSubmit', { prompt_id: '2' });
  rig.claude('StopFailure', { prompt_id: '2', error: 'rate_limit', last_assistant_message: "You've hit your limit" });
  rig.claude('Stop', { prompt_id: '1', last_assistant_message: 'Late.' });
  rig.tracker.dismiss();
  expect(rig.session).toMatchObject({ detail: "You've hit your limit", reply: 'Done.' });
  await rig.pass(10);
  rig.claude('UserPromptSubmit', { prompt_id: '3' });
  expect(rig.session.detail).toBeUndefined();
  rig.claude('StopFailure', { prompt_id: '3' });
  expect(rig.session).toMatchObject({ unseen: 'failed', detail: undefined });
});

test('a compaction shows in a turn and between turns, and not for ever', async () => {
  const rig = new Rig();
  rig.claude('UserPromptSubmit');
  rig.claude('PreCompact');
  expect(rig.session.detail).toBe('Compacting its context');
  rig.claude('SessionStart', { source: 'compact' });
  expect(rig.session.detail).toBeUndefined();
  rig.claude('Stop');
  await rig.pass(10);
  rig.claude('PreCompact');
  expect(rig.session).toMatchObject({ status: 'idle', detail: 'Compacting its context' });
  await rig.pass(6 * 60_000);
  expect(rig.session.detail).toBeUndefined();
});

test('a long silence is said of an agent, whatever its status line does, but not of a command', async () => {
  const rig = new Rig();
  rig.claude('UserPromptSubmit', { prompt: 'Think' });
  rig.send('watch', { session: 'w', event: 'started', command: 'make' });
  await rig.pass(125_000);
  statusLine(rig, {});
  expect(rig.tracker.list().map(({ detail }) => detail)).toEqual(['Silent for 2 min', undefined]);
  rig.send('watch', { session: 'w', event: 'failed', exit: 'exit 2' });
  expect(rig.tracker.list()[1]).toMatchObject({ title: 'make', detail: 'exit 2' });
});

test('usage is shown only while it is known, and a status line begins no session', () => {
  const rig = new Rig();
  const [soon, later] = [inSeconds(600), inSeconds(86_400)];
  const rate_limits = {
    five_hour: { used_percentage: 41.6, resets_at: soon },
    seven_day: { used_percentage: 0, resets_at: later },
  };
  statusLine(rig, { rate_limits });
  expect(rig.rows).toEqual([]);
  rig.claude('SessionStart');
  statusLine(rig, { context_window: { used_percentage: 0 }, rate_limits });
  const weekly = { usedPercent: 0, resetsAt: later };
  expect(rig.session).toMatchObject({
    contextPercent: 0,
    limits: { fiveHour: { usedPercent: 42, resetsAt: soon }, weekly },
  });

  statusLine(rig, { context_window: { used_percentage: null }, rate_limits: { five_hour: { used_percentage: '9' } } });
  vi.setSystemTime(soon * 1000);
  expect([rig.session.contextPercent, rig.session.limits]).toEqual([undefined, { weekly }]);
  vi.setSystemTime(later * 1000);
  expect(rig.session.limits).toBeUndefined();
});

test('sessions in the same window of a limit show its latest figure', () => {
  const rig = new Rig();
  const use = (id, used_percentage, resets_at) => {
    rig.claude('SessionStart', { session_id: id });
    statusLine(rig, { rate_limits: { five_hour: { used_percentage, resets_at } } }, id);
  };
  use('idle', 10, inSeconds(600));
  use('other account', 5, inSeconds(9000));
  use('busy', 80, inSeconds(601));
  use('idle', 10, inSeconds(600));
  expect(rig.tracker.list().map(({ limits }) => limits.fiveHour.usedPercent)).toEqual([80, 5, 80]);
});
