import { expect, test } from 'vitest';
import { CANCELLED, DONE, FAILED, probeTranscript, Rig, replay, timestamp } from '../../../../dev/testing/agents.ts';

test.each([
  ['allowed-by-hook', 'session-start turn-start ask answer turn-end'],
  ['api-error', 'turn-start'],
  ['esc-while-thinking', 'turn-start turn-cancel'],
  ['no-in-terminal', 'turn-start ask turn-cancel'],
])('the real events of %s give: %s', async (name, events) => {
  expect(await replay('codex', name)).toBe(events);
});

test("Codex's question waits until it is answered", () => {
  const rig = new Rig();
  const call = { tool_name: 'request_user_input', tool_use_id: 'c1', tool_input: { questions: [] } };
  for (const name of ['UserPromptSubmit', 'PreToolUse', 'PostToolUse']) rig.hook('codex', name, call);
  expect(rig.events).toEqual(['turn-start', 'ask', 'answer']);
});

test.each(['memories', 'memories_v2'])("Codex's upkeep in %s is no session, unlike a project of that name", (name) => {
  const rig = new Rig();
  rig.hook('codex', 'UserPromptSubmit', { cwd: `/home/user/.codex/${name}`, transcript_path: null });
  expect([rig.rows, rig.events]).toEqual([[], []]);
  rig.hook('codex', 'UserPromptSubmit', { cwd: `/work/${name}`, transcript_path: '/rollout.jsonl' });
  expect(rig.rows).toEqual([`${name} running`]);
});

const entry = (payload) => ({ type: 'event_msg', timestamp, payload });
test.each([
  [[entry({ type: 'turn_aborted' }), entry({ type: 'token_count' })], CANCELLED],
  [[entry({ type: 'task_complete', error: { message: 'bad' } })], FAILED],
  [[entry({ type: 'task_complete' })], DONE],
  [[entry({ type: 'task_complete' }), entry({ type: 'task_started' })], {}],
])('how a turn ended is read from the transcript (%#)', async (lines, result) => {
  expect(await probeTranscript('codex', lines)).toEqual(result);
});
