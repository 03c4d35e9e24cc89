import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../dev/testing/commands.ts';
import { findAgentProcess } from './liveness/processes.ts';
import { SYSTEM_PROBES } from './system-probes.ts';

const timestamp = '1970-01-01T00:00:07Z';
const CANCELLED = { atMs: 7000, outcome: 'cancelled' };
const FAILED = { atMs: 7000, outcome: 'failed' };
const user = (content: unknown): object => ({ type: 'user', timestamp, message: { content } });
const codex = (payload: object): object => ({ type: 'event_msg', timestamp, payload });

function write(path: string, lines: object[]): string {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  return path;
}

test.each([
  [
    'claude',
    [user([{ type: 'text', text: '[Request interrupted by user for tool use]' }]), { type: 'system' }],
    CANCELLED,
  ],
  ['claude', [user('x'.repeat(5_000_000)), user('[Request interrupted by user]')], CANCELLED],
  ['claude', [user('[Request interrupted by user]'), user('Go on')], undefined],
  ['claude', [user([{ type: 'tool_result', content: '[Request interrupted by user]' }])], undefined],
  ['codex', [codex({ type: 'turn_aborted' }), codex({ type: 'token_count' })], CANCELLED],
  ['codex', [codex({ type: 'task_complete', error: { message: 'bad' } })], FAILED],
  ['codex', [codex({ type: 'task_complete' })], undefined],
  ['gemini', [{ type: 'info', timestamp, content: 'Request cancelled.' }, { $set: {} }], CANCELLED],
  ['gemini', [{ type: 'error', timestamp, content: '[API Error: bad]' }], FAILED],
  ['copilot', [{ type: 'abort', timestamp }], CANCELLED],
  ['copilot', [{ type: 'abort', timestamp }, { type: 'user.message' }], undefined],
])("how a turn stopped is read from %s's transcript (%#)", async (agent, lines, stop) => {
  const transcript = write(join(scratchFolder(), '我的 文件', 's.jsonl'), lines);
  expect((await SYSTEM_PROBES.probe(agent, 's', { transcript })).stop).toEqual(stop);
});

test.each([
  ['claude', [{ type: 'assistant', timestamp, message: { stop_reason: 'end_turn' } }], 7000],
  ['claude', [{ type: 'assistant', timestamp, message: { stop_reason: 'tool_use' } }], undefined],
  ['codex', [codex({ type: 'task_complete' })], 7000],
  ['codex', [codex({ type: 'task_complete' }), codex({ type: 'task_started' })], undefined],
  ['gemini', [{ type: 'gemini', timestamp, content: 'Done.' }, { $set: {} }], 7000],
  ['gemini', [{ type: 'gemini', timestamp, content: 'Running.', toolCalls: [{}] }], undefined],
  ['copilot', [{ type: 'assistant.message', timestamp, data: { toolRequests: [] } }], 7000],
  ['copilot', [{ type: 'user.message' }, { type: 'assistant.message', timestamp, agentId: 'kid' }], undefined],
])("that a turn is done is read from %s's transcript (%#)", async (agent, lines, doneMs) => {
  const transcript = write(join(scratchFolder(), 's.jsonl'), lines);
  expect((await SYSTEM_PROBES.probe(agent, 's', { transcript })).doneMs).toBe(doneMs);
});

test("Claude Code's status is read from beside its transcripts, and only for the same session", async () => {
  const folder = scratchFolder();
  write(join(folder, 'sessions', '42.json'), [{ sessionId: 's', status: 'shell', statusUpdatedAt: 5 }]);
  const probeTarget = { process: { pid: 42 }, transcript: join(folder, 'projects', 'api', 'missing.jsonl') };
  expect(await SYSTEM_PROBES.probe('claude', 's', probeTarget)).toEqual({ status: 'idle', statusMs: 5 });
  expect(await SYSTEM_PROBES.probe('claude', 'other', probeTarget)).toEqual({ isLeft: true });
  expect(await SYSTEM_PROBES.probe('claude', 's', { transcript: folder })).toEqual({});
});

test.skipIf(process.platform === 'win32')(
  'a shell is passed over for its parent, and a process that is gone is ignored',
  async () => {
    const shell = spawn('/bin/sh', ['-c', 'echo; read line'], { env: {} });
    onTestFinished(() => void shell.kill());
    await once(shell.stdout, 'data');
    expect((await findAgentProcess(Number(shell.pid), 'codex'))?.pid).toBe(process.pid);
    shell.stdin.end();
    await once(shell, 'exit');
    for (const pid of [Number(shell.pid), 0, 1, -1, Number.NaN])
      expect(await findAgentProcess(pid, 'codex')).toBeUndefined();
  },
);
