// Hooks come over HTTP.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Home } from '../../base/store/home.ts';
import type { Simulator } from '../../device/simulator/simulator.ts';
import { EVENTS_A_SECOND, type HookTarget, postHook, SESSIONS, type sendLoad } from './hook-traffic.ts';
import { type Benchmark, type Measurement, medianAndP99 } from './measurement.ts';
import { withBothPlatforms } from './platforms.ts';

const SAMPLES = 500;
const SECONDS = 30;

/** Until the device's own trace shows that it waits, or has ceased to. */
async function delaysMs(target: HookTarget, simulator: Simulator): Promise<number[]> {
  const delays: number[] = [];
  let isWaiting = false;
  let line = '';
  const hear = (bytes: Uint8Array): void => {
    const lines = (line + Buffer.from(bytes).toString()).split('\n');
    line = lines.pop() ?? '';
    for (const each of lines) if (each.includes('"state":')) isWaiting = each.includes('"state":"wait"');
  };
  simulator.on('serial', hear).device?.type('trace on\n');
  for (let index = 0; index < SAMPLES; index++) {
    const asks = index % 2 === 0;
    const call = { session_id: 'timed', tool_name: 'Bash', tool_input: { command: `make ${index >> 1}` } };
    await setTimeout(5 + Math.random() * 20);
    const startMs = performance.now();
    const posting = postHook(target, { ...call, hook_event_name: asks ? 'PermissionRequest' : 'PostToolUse' });
    while (isWaiting !== asks) await once(simulator, 'serial', { signal: AbortSignal.timeout(5000) });
    delays.push(performance.now() - startMs);
    await posting;
  }
  simulator.off('serial', hear).device?.type('trace off\n');
  await postHook(target, { session_id: 'timed', hook_event_name: 'SessionEnd' });
  return delays;
}

async function load(...what: Parameters<typeof sendLoad>): Promise<number> {
  const sender = fileURLToPath(new URL('load-sender.ts', import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, [...process.execArgv, sender, JSON.stringify(what)]);
  return Number(stdout);
}

function heapMb(): number {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

async function measureLoad(target: HookTarget, folder: string): Promise<Measurement[]> {
  await load(target, folder, 0, SECONDS / 3);
  const early = heapMb();
  const rate = await load(target, folder, SECONDS / 3, SECONDS);
  const late = heapMb();
  return [
    { what: `${SESSIONS} sessions, offered ${EVENTS_A_SECOND} a second`, value: rate, unit: 'events/s' },
    { what: `Heap after ${SECONDS / 3} s`, value: early, unit: 'MB' },
    { what: `Its growth by ${SECONDS} s`, value: late - early, unit: 'MB', goal: 2 },
  ];
}

export const agentLoad: Benchmark = {
  title: "From an agent's hook to the device's state",
  take: (folder) =>
    withBothPlatforms(new Home(join(folder, 'home')), async ({ server }, simulator) => {
      const target = { port: server.port, token: server.tokens.script, pid: process.pid };
      const delays = await delaysMs(target, simulator);
      return [...medianAndP99(delays, 50), ...(await measureLoad(target, folder))];
    }),
};
