import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { PACKAGE_ROOT } from '../../package-root.ts';
import { type Benchmark, percentile } from './measurement.ts';

const RUNS = 5;

/** Until a line matches, or else until the script ends. */
async function secondsFor(args: string[], line?: RegExp): Promise<number> {
  const startMs = performance.now();
  const npm = spawn(process.execPath, [process.env.npm_execpath as string, 'run', ...args], {
    cwd: PACKAGE_ROOT,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(npm, 'close');
  for await (const text of createInterface(npm.stdout)) {
    if (!line?.test(text)) continue;
    const seconds = (performance.now() - startMs) / 1000;
    process.kill(-(npm.pid as number));
    await closed;
    return seconds;
  }
  const [code] = await closed;
  if (line || code !== 0) throw new Error(`npm run ${args[0]} failed`);
  return (performance.now() - startMs) / 1000;
}

/** The first run fills the caches, and does not count. */
async function medianSeconds(args: string[], line?: RegExp): Promise<number> {
  const seconds: number[] = [];
  for (let run = 0; run <= RUNS; run++) seconds.push(await secondsFor(args, line));
  return percentile(seconds.slice(1), 50);
}

export const waits: Benchmark = {
  title: "A developer's waits",
  async take() {
    const note = process.env.DISPLAY || process.platform !== 'linux' ? 'with its window' : 'no display, so no window';
    const start = ['start', '--', '--no-open'];
    return [
      { what: 'npm run gen', value: await medianSeconds(['gen']), unit: 's', goal: 5 },
      {
        what: 'npm start, until the device leads',
        value: await medianSeconds(start, /Cardputer leads/),
        unit: 's',
        goal: 2,
        note,
      },
    ];
  },
};
