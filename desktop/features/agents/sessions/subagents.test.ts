// A subagent never holds a later turn open. Each agent's own test shows that its subagents are not listed as sessions.
import { beforeEach, expect, test } from 'vitest';
import { bash, Rig } from '../../../dev/testing/agents.ts';

let rig;
beforeEach(() => {
  rig = new Rig();
  rig.hook('codex', 'UserPromptSubmit', { turn_id: 't1' });
  rig.hook('codex', 'SubagentStart', { agent_id: 'kid', transcript_path: '/kid.jsonl' });
  rig.hook('codex', 'Stop', { turn_id: 't1' });
});

test('a subagent that was interrupted, as only its transcript shows, lets the turn end', async () => {
  await rig.pass(60_000);
  expect(rig.rows).toEqual(['api running']);
  rig.subagentProbeResults['/kid.jsonl'] = { stop: { atMs: Date.now(), outcome: 'cancelled' } };
  await rig.pass(6500);
  expect(rig.rows).toEqual(['api idle done']);
});

test.each([[['UserPromptSubmit', 'Stop']], [['Stop']]])(
  'one that is never heard of again does not hold the next turn: %j',
  (events) => {
    for (const name of events) rig.hook('codex', name, { turn_id: 't2' });
    expect(rig.rows).toEqual(['api idle done']);
  },
);

test("but its request is not hidden by the next turn's end", () => {
  rig.hook('codex', 'UserPromptSubmit', { turn_id: 't2' });
  rig.hook('codex', 'PermissionRequest', { ...bash('make'), agent_id: 'kid' });
  rig.hook('codex', 'Stop', { turn_id: 't2' });
  expect(rig.rows).toEqual(['api waiting']);
});
