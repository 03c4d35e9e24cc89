import { spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../../base/http/server.ts';
import { scratchFolder } from '../../../dev/testing/commands.ts';
import type { Ask } from '../approvals/question.ts';
import { startAgents } from '../start-agents.ts';

const REQUEST = {
  session_id: 's',
  hook_event_name: 'PermissionRequest',
  tool_name: 'Bash',
  tool_input: { command: 'ls' },
};

async function serve({ answer, hasRoom = true }: { answer?: 'allow'; hasRoom?: boolean } = {}) {
  const events: string[] = [];
  const questions: AbortSignal[] = [];
  const ask: Ask = async (_, signal) => {
    questions.push(signal);
    if (answer) return [{ answer }];
    return new Promise((resolve) => signal.addEventListener('abort', () => resolve(undefined)));
  };
  const pet = { report: (event: string) => hasRoom && events.push(event) > 0, creditTask() {} };
  const agents = startAgents({ pet, ask, proof: 'proof' });
  const server = await startServer(0, agents.routes);
  onTestFinished(() => {
    agents.stop();
    server.close();
  });
  async function post(path: string, body: unknown, signal?: AbortSignal): Promise<[number, string]> {
    const response = await fetch(`http://127.0.0.1:${server.port}${path}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${server.tokens.script}` },
      body: typeof body === 'string' ? body : JSON.stringify(body),
      signal,
    });
    return [response.status, await response.text()];
  }
  return { events, questions, post };
}

test('a 5 MB result is taken; a broken body, or one over 64 MiB, gets the same answer and changes nothing', async () => {
  const { events, post } = await serve();
  const result = (bytes: number): object => ({
    session_id: 's',
    hook_event_name: 'PostToolUse',
    tool_response: 'x'.repeat(bytes),
  });
  for (const body of ['', '{"session_id":', 'null', '[]', result(2 ** 26)])
    expect(await post('/hooks/claude', body)).toEqual([200, 'proof\n']);
  expect(events).toEqual([]);
  expect([await post('/hooks/claude', result(5_000_000)), events]).toEqual([[200, 'proof\n'], ['turn-start']]);
}, 30_000);

test.each(['\uFEFF', '\uFEFF\uFEFF'])('an event is taken behind byte order marks (%#)', async (marks) => {
  const { events, post } = await serve();
  await post('/hooks/cursor', `${marks}{"hook_event_name":"beforeSubmitPrompt","conversation_id":"s"}`);
  expect(events).toEqual(['turn-start']);
});

const AUTO = 'approvals_reviewer = "auto_review"\n';
test.each([
  [AUTO, undefined, []],
  [`profile = "calm"\n[profiles.calm]\n${AUTO}`, undefined, []],
  ['', { approvals_reviewer: 'auto_review', approval_policy: 'on-request' }, []],
  [AUTO, { approvals_reviewer: 'user' }, ['ask', 'answer']],
  [`${AUTO}approval_policy = "untrusted"`, undefined, ['ask', 'answer']],
  [`[profiles.unused]\n${AUTO}`, undefined, ['ask', 'answer']],
  ['not TOML', undefined, ['ask', 'answer']],
])("with %j in Codex's settings and %j in its turn's, a request brings %j", async (settings, payload, expected) => {
  const { events, post } = await serve({ answer: 'allow' });
  const config = scratchFolder();
  const transcript_path = join(config, 'rollout.jsonl');
  writeFileSync(join(config, 'config.toml'), settings);
  if (payload)
    writeFileSync(transcript_path, `${JSON.stringify({ type: 'turn_context', payload })}\n${'{}\n'.repeat(40_000)}`);
  const [, reply] = await post(`/hooks/codex?answer=1&config=${config}`, { ...REQUEST, transcript_path });
  expect([events, reply === 'proof\n']).toEqual([expected, expected.length === 0]);
});

test('only a hook that waits gets a card and a decision', async () => {
  const { post } = await serve({ answer: 'allow' });
  expect(await post(`/hooks/codex?config=${scratchFolder()}`, REQUEST)).toEqual([200, 'proof\n']);
  expect(await post('/hooks/claude?answer=1', REQUEST)).toEqual([
    200,
    'proof\n{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}',
  ]);
});

test('a closed connection withdraws its question', async () => {
  const { questions, post } = await serve();
  const hook = new AbortController();
  post('/hooks/claude?answer=1', REQUEST, hook.signal).catch(() => {});
  await expect.poll(() => questions[0]?.aborted).toBe(false);
  hook.abort();
  await expect.poll(() => questions[0].aborted).toBe(true);
});

test('a yes in the terminal, and then the death of a real process, are noticed in time', async () => {
  const { events, questions, post } = await serve();
  const agent = spawn(process.execPath, ['-e', 'process.stdin.resume()'], { env: {} });
  onTestFinished(() => void agent.kill());
  const config = join(scratchFolder(), '配置 folder');
  mkdirSync(join(config, 'sessions'), { recursive: true });
  const reply = post(`/hooks/claude?answer=1&pid=${agent.pid}&config=${encodeURIComponent(config)}`, REQUEST);
  await expect.poll(() => questions.length).toBe(1);

  const status = { sessionId: 's', status: 'busy', statusUpdatedAt: Date.now() + 1 };
  writeFileSync(join(config, 'sessions', `${agent.pid}.json`), JSON.stringify(status));
  await expect.poll(() => events, { timeout: 3000 }).toEqual(['ask', 'answer']);
  expect(await reply).toEqual([200, 'proof\n']);
  agent.kill('SIGKILL');
  await expect.poll(() => events, { timeout: 10_000 }).toEqual(['ask', 'answer', 'turn-cancel', 'session-end']);
}, 20_000);

test('an event from a script is refused with its cause', async () => {
  const { post } = await serve({ hasRoom: false });
  expect(await post('/events', { event: 'dance' })).toEqual([400, expect.stringContaining('must be one of')]);
  expect(await post('/events', { event: 'ask' })).toEqual([409, expect.stringContaining('at most 127 sessions')]);
});
