// For every agent: a subagent or the agent's own upkeep is never a session, and never holds a later turn open.
import { expect, test } from 'vitest';
import { bash, Rig } from '../../../dev/testing/agents.ts';

test.each(['memories', 'memories_v2'])("Codex's upkeep in %s is no session, unlike a project of that name", (name) => {
  const rig = new Rig();
  rig.hook('codex', 'UserPromptSubmit', { cwd: `/home/user/.codex/${name}`, transcript_path: null });
  expect([rig.rows, rig.events]).toEqual([[], []]);
  rig.hook('codex', 'UserPromptSubmit', { cwd: `/work/${name}`, transcript_path: '/rollout.jsonl' });
  expect(rig.rows).toEqual([`${name} running`]);
});

function codexWithSubagent(): Rig {
  const rig = new Rig();
  rig.hook('codex', 'UserPromptSubmit', { turn_id: 't1' });
  rig.hook('codex', 'SubagentStart', { agent_id: 'kid', transcript_path: '/kid.jsonl' });
  rig.hook('codex', 'Stop', { turn_id: 't1' });
  return rig;
}

test('a subagent that was interrupted, as only its transcript shows, lets the turn end', async () => {
  const rig = codexWithSubagent();
  await rig.pass(60_000);
  expect(rig.rows).toEqual(['api running']);
  rig.subagentProbeResults['/kid.jsonl'] = { stop: { atMs: Date.now(), outcome: 'cancelled' } };
  await rig.pass(6500);
  expect(rig.rows).toEqual(['api idle done']);
});

test.each([[['UserPromptSubmit', 'Stop']], [['Stop']]])(
  'one that is never heard of again does not hold the next turn: %j',
  (events) => {
    const rig = codexWithSubagent();
    for (const name of events) rig.hook('codex', name, { turn_id: 't2' });
    expect(rig.rows).toEqual(['api idle done']);
  },
);

test("but its request is not hidden by the next turn's end", () => {
  const rig = codexWithSubagent();
  rig.hook('codex', 'UserPromptSubmit', { turn_id: 't2' });
  rig.hook('codex', 'PermissionRequest', { ...bash('make'), agent_id: 'kid' });
  rig.hook('codex', 'Stop', { turn_id: 't2' });
  expect(rig.rows).toEqual(['api waiting']);
});

test("Copilot's subagent has its own session id, and asks under its parent's", () => {
  const rig = new Rig();
  const parent = (event, more) => rig.send('copilot', { sessionId: 's', cwd: '/work/api', ...more }, { event });
  const child = (event) => parent(event, { sessionId: 'kid', parentAgentId: 's' });
  parent('userPromptSubmitted');
  child('userPromptSubmitted');
  parent('notification', { notification_type: 'permission_prompt' });
  parent('agentStop');
  expect(rig.rows).toEqual(['api waiting']);
  for (const event of ['postToolUse', 'agentStop']) child(event);
  parent('userPromptSubmitted', { prompt: '<system_notification>\nAgent "kid" has finished' });
  parent('agentStop');
  expect([rig.rows, rig.events]).toEqual([['api idle done'], ['turn-start', 'ask', 'answer', 'turn-end']]);
});

test("the tools of Cursor's subagent, which names no parent, begin no session", () => {
  const rig = new Rig();
  const cursor = (hook_event_name, conversation_id) =>
    rig.send('cursor', { hook_event_name, conversation_id, workspace_roots: ['/work/api'] });
  cursor('beforeSubmitPrompt', 's');
  cursor('postToolUse', 'kid');
  expect(rig.rows).toEqual(['api running']);
});

test("OpenCode's subagent is still known as one after a restart of the pet", () => {
  const before = new Rig();
  const opencode = (rig, type, properties) => rig.send('opencode', { type, directory: '/work/api', properties });
  opencode(before, 'session.status', { sessionID: 's', status: { type: 'busy' } });
  opencode(before, 'session.created', { sessionID: 'kid', info: { parentID: 's' } });
  const after = before.restarted();
  opencode(after, 'session.status', { sessionID: 'kid', status: { type: 'busy' } });
  expect(after.rows).toEqual(['api running']);
});
