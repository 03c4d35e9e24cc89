import { expect, test } from 'vitest';
import { Rig } from '../../../../dev/testing/agents.ts';

test.each([
  ['completed', 'turn-end'],
  ['aborted', 'turn-cancel'],
  ['error', 'turn-fail'],
])("Cursor's stop with %s is %s", (status, event) => {
  const rig = new Rig();
  for (const hook_event_name of ['sessionStart', 'beforeSubmitPrompt', 'postToolUseFailure', 'stop']) {
    rig.send('cursor', {
      hook_event_name,
      conversation_id: 's',
      generation_id: 'g',
      workspace_roots: ['/work/api'],
      status,
    });
  }
  expect([rig.events, rig.tracker.list()[0].project]).toEqual([['session-start', 'turn-start', event], 'api']);
});

test("the tools of Cursor's subagent, which names no parent, begin no session", () => {
  const rig = new Rig();
  const cursor = (hook_event_name, conversation_id) =>
    rig.send('cursor', { hook_event_name, conversation_id, workspace_roots: ['/work/api'] });
  cursor('beforeSubmitPrompt', 's');
  cursor('postToolUse', 'kid');
  expect(rig.rows).toEqual(['api running']);
});
