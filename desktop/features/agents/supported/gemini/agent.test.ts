import { expect, test } from 'vitest';
import { CANCELLED, DONE, FAILED, probeTranscript, replay, timestamp } from '../../../../dev/testing/agents.ts';

test.each([
  ['allowed-in-terminal', 'session-start turn-start ask answer turn-end'],
  ['api-error', 'turn-start turn-fail'],
  ['no-in-terminal', 'turn-start ask'],
  ['plain-turn', 'turn-start turn-end'],
  ['yes-then-esc', 'turn-start ask answer'],
])('the real events of %s give: %s', async (name, events) => {
  expect(await replay('gemini', name)).toBe(events);
});

test.each([
  [[{ type: 'info', timestamp, content: 'Request cancelled.' }, { $set: {} }], CANCELLED],
  [[{ type: 'error', timestamp, content: '[API Error: bad]' }], FAILED],
  [[{ type: 'gemini', timestamp, content: 'Done.' }, { $set: {} }], DONE],
  [[{ type: 'gemini', timestamp, content: 'Running.', toolCalls: [{}] }], {}],
])('how a turn ended is read from the transcript (%#)', async (lines, result) => {
  expect(await probeTranscript('gemini', lines)).toEqual(result);
});
