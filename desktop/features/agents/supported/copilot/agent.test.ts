import { expect, test } from 'vitest';
import { CANCELLED, DONE, probeTranscript, Rig, replay, timestamp } from '../../../../dev/testing/agents.ts';

/** Copilot leaves an event's name out, so it is told here by the first of these fields that it has. */
const COPILOT_EVENTS = Object.entries({
  hookName: 'permissionRequest',
  source: 'sessionStart',
  prompt: 'userPromptSubmitted',
  toolResult: 'postToolUse',
  toolArgs: 'preToolUse',
  notification_type: 'notification',
  stopReason: 'agentStop',
  errorContext: 'errorOccurred',
});

test.each([
  ['allowed-in-terminal', 'session-start turn-start ask answer turn-end'],
  ['api-error', 'turn-start turn-fail'],
  ['no-in-terminal', 'turn-start ask'],
  ['plain-turn', 'turn-start turn-end'],
])('the real events of %s give: %s', async (name, events) => {
  expect(await replay('copilot', name, (raw) => COPILOT_EVENTS.find(([field]) => field in raw)?.[1])).toBe(events);
});

test.each([[['preToolUse']], [['notification']], [['preToolUse', 'notification']]])(
  "Copilot's question waits once, told by %j",
  (events) => {
    const rig = new Rig();
    const raw = { sessionId: 's', toolName: 'ask_user', notification_type: 'elicitation_dialog' };
    for (const event of ['userPromptSubmitted', ...events, 'postToolUse']) rig.send('copilot', raw, { event });
    expect(rig.events).toEqual(['turn-start', 'ask', 'answer']);
  },
);

test('an error that Copilot will retry is no failure', () => {
  const rig = new Rig();
  rig.send('copilot', { sessionId: 's' }, { event: 'userPromptSubmitted' });
  rig.send('copilot', { sessionId: 's', errorContext: 'model_call', recoverable: true }, { event: 'errorOccurred' });
  expect(rig.events).toEqual(['turn-start']);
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

test.each([
  [[{ type: 'abort', timestamp }], CANCELLED],
  [[{ type: 'abort', timestamp }, { type: 'user.message' }], {}],
  [[{ type: 'assistant.message', timestamp, data: { toolRequests: [] } }], DONE],
  [[{ type: 'user.message' }, { type: 'assistant.message', timestamp, agentId: 'kid' }], {}],
])('how a turn ended is read from the transcript (%#)', async (lines, result) => {
  expect(await probeTranscript('copilot', lines)).toEqual(result);
});
