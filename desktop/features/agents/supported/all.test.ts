// Events as the makers document them. `../recorded.test.ts` has those of the real clients.
import { expect, test } from 'vitest';
import { patient, Rig } from '../../../dev/testing/agents.ts';
import type { Raw } from '../signals/signal.ts';
import { ADAPTERS, type Reporter } from './all.ts';

function opencode(rig: Rig, type: string, properties: Raw = {}): Promise<string> {
  const raw = { type, directory: '/work/api', properties: { sessionID: 's', ...properties } };
  return rig.send('opencode', raw, { waiting: type === 'permission.asked' ? patient() : undefined });
}

function dsh(rig: Rig, type: string, data: Raw = {}): Promise<string> {
  const raw = { type, sessionId: 's', cwd: '/work/api', data };
  return rig.send('dsh', raw, { waiting: type === 'approval/request' ? patient() : undefined });
}

const [BUSY, IDLE, RETRY] = ['busy', 'idle', 'retry'].map((type) => ({ status: { type } }));

test.each(Object.keys(ADAPTERS) as Reporter[])('an unknown or empty event from %s changes nothing', async (agent) => {
  const rig = new Rig();
  const ids = { session_id: 's', sessionId: 's', session: 's', properties: { sessionID: 's' } };
  expect(await rig.send(agent, { ...ids, hook_event_name: 'Dance', type: 'dance' }, { event: 'dance' })).toBe('');
  expect(await rig.send(agent, { hook_event_name: 'Stop', session_id: {}, properties: 3, data: null })).toBe('');
  expect([rig.events, rig.rows]).toEqual([[], []]);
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

test("Codex's question waits until it is answered", () => {
  const rig = new Rig();
  const call = { tool_name: 'request_user_input', tool_use_id: 'c1', tool_input: { questions: [] } };
  for (const name of ['UserPromptSubmit', 'PreToolUse', 'PostToolUse']) rig.hook('codex', name, call);
  expect(rig.events).toEqual(['turn-start', 'ask', 'answer']);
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

test("OpenCode's retries and subagents are part of one turn, whose requests can be answered", async () => {
  const rig = new Rig();
  opencode(rig, 'session.created');
  for (const status of [IDLE, BUSY, RETRY, BUSY]) opencode(rig, 'session.status', status);
  opencode(rig, 'session.created', { sessionID: 'child', info: { parentID: 's' } });
  const request = { id: 'r', permission: 'bash', patterns: ['git push'], always: ['git *'], metadata: {} };
  const reply = opencode(rig, 'permission.asked', { ...request, sessionID: 'child' });
  expect(rig.cards[0].question).toMatchObject({ detail: 'git push', rule: 'bash(git *), until OpenCode closes' });
  rig.cards[0].answer('always');
  expect(await reply).toBe('{"answer":"always"}');
  opencode(rig, 'session.status', { ...IDLE, sessionID: 'child' });
  expect(rig.rows).toEqual(['api running']);
  opencode(rig, 'session.status', IDLE);
  opencode(rig, 'session.idle');
  expect(rig.events).toEqual(['session-start', 'turn-start', 'ask', 'answer', 'turn-end']);
});

test.each([
  ['MessageAbortedError', [IDLE], 'turn-cancel'],
  ['APIError', [IDLE], 'turn-fail'],
  ['ContextOverflowError', [IDLE], 'turn-fail'],
  ['ContextOverflowError', [BUSY, IDLE], 'turn-end'],
])("OpenCode's %s and then %j is %s", (name, statuses, event) => {
  const rig = new Rig();
  opencode(rig, 'session.status', BUSY);
  opencode(rig, 'session.error', { error: { name } });
  for (const status of statuses) opencode(rig, 'session.status', status);
  expect(rig.events).toEqual(['turn-start', event]);
});

test("dsh's two reports of an approval are one request, and its jobs are tasks", async () => {
  const rig = new Rig();
  const call = { toolName: 'bash', callId: 'c' };
  dsh(rig, 'session/created');
  dsh(rig, 'agent/session-start', { source: 'startup' });
  dsh(rig, 'turn/start', { turn: 1 });
  const reply = dsh(rig, 'approval/request', { ...call, reason: 'outside the sandbox', arguments: '{"command":"ls"}' });
  dsh(rig, 'tool/call', call);
  dsh(rig, 'approval/asked', { ...call, id: 'r' });
  expect(rig.cards.map(({ question }) => question)).toMatchObject([{ detail: 'ls', reason: 'outside the sandbox' }]);
  dsh(rig, 'approval/decided', { id: 'r' });
  expect(await reply).toBe('');
  dsh(rig, 'turn/end', { turn: 1, reason: { kind: 'blocked' } });
  for (const status of ['completed', 'completed', 'killed', 'failed']) dsh(rig, 'job/done', { id: status, status });
  expect(rig.events).toEqual(['session-start', 'turn-start', 'ask', 'answer', 'turn-cancel', 'task-done', 'task-fail']);
});
