import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startDesktop } from '../../app/start-desktop.ts';
import { LOOPBACK } from '../../base/http/server.ts';
import { Home } from '../../base/store/home.ts';
import { shellHook } from '../../features/agents/install/command-line.ts';
import { type Benchmark, percentile } from './measurement.ts';
import { HEADLESS } from './platforms.ts';

const RUNS = 300;
const EVENT = JSON.stringify({ hook_event_name: 'PreToolUse', session_id: 'a', cwd: '/project', tool_name: 'Read' });

async function msFor([program, ...args]: string[]): Promise<number> {
  const startMs = performance.now();
  const child = spawn(program, args, { env: { PATH: process.env.PATH } });
  child.stdout.resume();
  child.stdin.end(EVENT);
  const [code] = await once(child, 'close');
  if (code !== 0) throw new Error(`${program} ended with ${code}`);
  return performance.now() - startMs;
}

export const hookCost: Benchmark = {
  title: 'The cost of a hook',
  needs: ['sh', 'curl'],
  async take(folder) {
    const home = new Home(folder);
    const { stop } = await startDesktop(home, HEADLESS);
    home.write(shellHook.file, shellHook.source());
    const url = `http://${LOOPBACK}:${home.read('port')}/hooks/claude`;
    const commands = [
      ['curl', '-qsf', '-H', `Authorization: Bearer ${home.read('token')}`, '--data-binary', '@-', url],
      ['/bin/sh', '-c', shellHook.line(home, { agent: 'claude' })],
    ];

    const times: number[][] = commands.map(() => []);
    try {
      // By turns, so that a busy machine slows both alike.
      for (let run = 0; run < RUNS; run++) {
        for (const [index, command] of commands.entries()) times[index].push(await msFor(command));
      }
    } finally {
      stop();
    }
    const [bare, hook] = times.map((each) => percentile(each, 50));
    return [
      { what: `A bare curl: median of ${RUNS}`, value: bare, unit: 'ms' },
      { what: "The hook, with the agent's shell", value: hook, unit: 'ms' },
      { what: 'The hook against curl', value: hook / bare, unit: 'times', goal: 1.3 },
    ];
  },
};
