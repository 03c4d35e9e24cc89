import { expect, test } from 'vitest';
import { Rig } from '../../../../dev/testing/agents.ts';

const cursor = (rig, hook_event_name, fields) =>
  rig.send('cursor', { hook_event_name, conversation_id: 's', workspace_roots: ['/work/api'], ...fields });

test.each([
  ['completed', 'turn-end'],
  ['aborted', 'turn-cancel'],
  ['error', 'turn-fail'],
])("Cursor's stop with %s is %s", (status, event) => {
  const rig = new Rig();
  for (const hook_event_name of ['sessionStart', 'beforeSubmitPrompt', 'postToolUseFailure', 'stop']) {
    cursor(rig, hook_event_name, { generation_id: 'g', status });
  }
  expect([rig.events, rig.tracker.list()[0].project]).toEqual([['session-start', 'turn-start', event], 'api']);
});

test("the tools of Cursor's subagent, which names no parent, begin no session", () => {
  const rig = new Rig();
  cursor(rig, 'beforeSubmitPrompt');
  cursor(rig, 'postToolUse', { conversation_id: 'kid' });
  expect(rig.rows).toEqual(['api running']);
});
