import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeLines } from '../../dev/testing/agents.ts';
import { scratchFolder } from '../../dev/testing/commands.ts';
import { findAgentProcess } from './liveness/processes.ts';
import { gemini } from './supported/gemini/agent.ts';
import { SYSTEM_PROBES } from './system-probes.ts';

/** The last result of three polls, and the warnings of them all. */
async function poll(agent, target) {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  let result;
  for (let count = 0; count < 3; count++) result = await SYSTEM_PROBES.probe(agent, 's', target);
  return [result, error.mock.calls.flat()];
}

test.each(['claude', 'codex', 'gemini', 'copilot'])('files that %s has not written are no fault', async (agent) => {
  const config = scratchFolder();
  expect(await poll(agent, { config, process: { pid: 42 }, transcript: join(config, 's.jsonl') })).toEqual([{}, []]);
});

test('a file that cannot be read is reported once, and the other files still count', async () => {
  const config = scratchFolder();
  writeLines(join(config, 'sessions', '42.json'), [{ sessionId: 's', status: 'busy' }]);
  expect(await poll('claude', { config, process: { pid: 42 }, transcript: config })).toEqual([
    { status: 'busy' },
    [expect.stringContaining(`Cannot read ${config} (EISDIR)`)],
  ]);
});

test('a probe that throws is reported once, and finds nothing', async () => {
  vi.spyOn(gemini, 'probe').mockRejectedValue(new TypeError('a bug'));
  expect(await poll('gemini', {})).toEqual([{}, [expect.stringContaining('the files of gemini (TypeError: a bug)')]]);
});

test.skipIf(process.platform === 'win32')(
  'a shell is passed over for its parent, and a process that is gone is ignored',
  async () => {
    const shell = spawn('/bin/sh', ['-c', 'echo; read line'], { env: {} });
    onTestFinished(() => void shell.kill());
    await once(shell.stdout, 'data');
    expect((await findAgentProcess(Number(shell.pid)))?.pid).toBe(process.pid);
    shell.stdin.end();
    await once(shell, 'exit');
    for (const pid of [Number(shell.pid), 0, 1, -1, Number.NaN]) expect(await findAgentProcess(pid)).toBeUndefined();
  },
);
