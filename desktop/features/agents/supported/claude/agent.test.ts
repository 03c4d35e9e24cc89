import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  CANCELLED,
  DONE,
  probeTranscript,
  Rig,
  replay,
  timestamp,
  writeLines,
} from '../../../../dev/testing/agents.ts';
import { scratchFolder } from '../../../../dev/testing/commands.ts';
import { probe } from './liveness.ts';
import { sessionRuleIn } from './session-rule.ts';

test.each([
  ['api-error', 'turn-start turn-fail'],
  ['background-shell', 'turn-start ask answer turn-end'],
  ['compact', 'session-resume'],
  ['denied-by-hook', 'turn-start ask turn-end'],
  ['esc-while-thinking', 'turn-start turn-cancel'],
  ['no-in-terminal', 'session-start turn-start ask turn-cancel'],
  ['session-rule', 'turn-start ask answer turn-end turn-start turn-end'],
  ['subagent', 'turn-start turn-end'],
  ['yes-then-esc', 'session-start turn-start ask turn-cancel'],
])('the real events of %s give: %s', async (name, events) => {
  expect(await replay('claude', name)).toBe(events);
});

test.each([
  { cursor_version: '3.0' },
  { timestamp: '2026-01-01T00:00:00Z' },
  { timestamp: '2026-01-01T00:00:00Z', transcript_path: '/Code/1a/GitHub.copilot-chat/transcripts/s.jsonl' },
])('a Claude hook with %j is not counted', (fields) => {
  const rig = new Rig();
  rig.claude('UserPromptSubmit', fields);
  expect(rig.rows).toEqual([]);
});

test.each([
  [{ type: 'addRules', behavior: 'allow', rules: [{ toolName: 'WebSearch' }] }, 'every use of WebSearch'],
  [{ type: 'addDirectories', directories: ['/a', '/b'] }, 'access to /a, /b'],
  [{ type: 'addDirectories', directories: ['/a, /b'] }, 'access to "/a, /b"'],
  [{ type: 'setMode', mode: 'acceptEdits' }, 'all file edits (acceptEdits mode)'],
  [{ type: 'setMode', mode: 'bypassPermissions' }, undefined],
  [{ type: 'replaceRules', behavior: 'allow', rules: [{ toolName: 'Bash' }] }, undefined],
  [{ type: 'addRules', behavior: 'deny', rules: [{ toolName: 'Bash' }] }, undefined],
])('the suggestion %j is offered as %s', (suggestion, words) => {
  expect(sessionRuleIn([suggestion])?.words).toBe(words);
});

const user = (content) => ({ type: 'user', timestamp, message: { content } });
test.each([
  [[user([{ type: 'text', text: '[Request interrupted by user for tool use]' }]), { type: 'system' }], CANCELLED],
  [[user('x'.repeat(5_000_000)), user('[Request interrupted by user]')], CANCELLED],
  [[user('[Request interrupted by user]'), user('Go on')], {}],
  [[user([{ type: 'tool_result', content: '[Request interrupted by user]' }])], {}],
  [[{ type: 'assistant', timestamp, message: { stop_reason: 'end_turn' } }], DONE],
  [[{ type: 'assistant', timestamp, message: { stop_reason: 'tool_use' } }], {}],
])('how a turn ended is read from the transcript (%#)', async (lines, result) => {
  expect(await probeTranscript('claude', lines)).toEqual(result);
});

test("Claude Code's status is read from beside its transcripts, and only for the same session", async () => {
  const folder = scratchFolder();
  writeLines(join(folder, 'sessions', '42.json'), [{ sessionId: 's', status: 'shell', statusUpdatedAt: 5 }]);
  const target = { process: { pid: 42 }, transcript: join(folder, 'projects', 'api', 'missing.jsonl') };
  expect(await probe('s', target)).toEqual({ status: 'idle', statusMs: 5 });
  expect(await probe('other', target)).toEqual({ isLeft: true });
  expect(await probe('s', { transcript: folder })).toEqual({});
});
