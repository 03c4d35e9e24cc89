import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { findAgentProcess } from './liveness/processes.ts';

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
