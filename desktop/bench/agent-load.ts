// The two bodies share a process, so that one clock times both ends. Hooks come over HTTP, and the link is real UDP.
import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { startDesktop } from '../pet/start-desktop.ts';
import { LOOPBACK, type Server } from '../server/server.ts';
import { prePair } from '../simulator/pre-pair.ts';
import { Simulator } from '../simulator/simulator.ts';
import { Home } from '../store/home.ts';
import { type Figure, type Measure, percentile } from './figure.ts';

const SAMPLES = 500;
const SESSIONS = 100;
const EVENTS_A_SECOND = 500;
const SECONDS = 30;
const TURN = [
  'UserPromptSubmit',
  'PreToolUse',
  'PermissionRequest',
  'PostToolUse',
  'PreToolUse',
  'PostToolUse',
  'Stop',
];

/** On a connection of its own, as from a real hook. */
async function postHook({ port, tokens }: Server, body: object): Promise<void> {
  const path = `/hooks/claude?pid=${process.pid}`;
  const headers = { authorization: `Bearer ${tokens.script}` };
  const posting = request({ host: LOOPBACK, port, method: 'POST', path, headers, agent: false });
  const [response] = (await once(posting.end(JSON.stringify(body)), 'response')) as [IncomingMessage];
  await once(response.resume(), 'end');
}

/** Until the device's own trace shows that it waits, or has ceased to. */
async function delaysMs(server: Server, simulator: Simulator): Promise<number[]> {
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
    const posting = postHook(server, { ...call, hook_event_name: asks ? 'PermissionRequest' : 'PostToolUse' });
    while (isWaiting !== asks) await once(simulator, 'serial', { signal: AbortSignal.timeout(5000) });
    delays.push(performance.now() - startMs);
    await posting;
  }
  simulator.off('serial', hear).device?.type('trace off\n');
  await postHook(server, { session_id: 'timed', hook_event_name: 'SessionEnd' });
  return delays;
}

function loadEvent(index: number, folder: string): object {
  const session = index % SESSIONS;
  const step = Math.floor(index / SESSIONS) + session;
  const turn = Math.floor(step / TURN.length);
  const call = `${turn} ${step % TURN.length < 4}`;
  return {
    hook_event_name: TURN[step % TURN.length],
    session_id: `session ${session}`,
    prompt_id: `turn ${turn}`,
    cwd: join(folder, `project ${session % 10}`),
    transcript_path: join(folder, 'projects', 'bench', `${session}.jsonl`),
    tool_name: 'Bash',
    tool_use_id: call,
    tool_input: { command: `make ${call}` },
    tool_response: 'x'.repeat(2000),
  };
}

/** Gives the events a second that were answered. */
async function load(server: Server, folder: string, fromSecond: number, toSecond: number): Promise<number> {
  const [first, count] = [fromSecond * EVENTS_A_SECOND, (toSecond - fromSecond) * EVENTS_A_SECOND];
  const startMs = performance.now();
  const underWay = new Set<Promise<unknown>>();
  for (let index = 0; index < count; index++) {
    const earlyMs = startMs + (index * 1000) / EVENTS_A_SECOND - performance.now();
    if (earlyMs > 0) await setTimeout(earlyMs);
    if (underWay.size >= SESSIONS) await Promise.race(underWay);
    const posting: Promise<unknown> = postHook(server, loadEvent(first + index, folder)).then(() =>
      underWay.delete(posting),
    );
    underWay.add(posting);
  }
  await Promise.all(underWay);
  return (count * 1000) / (performance.now() - startMs);
}

function heapMb(): number {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

async function loadFigures(server: Server, folder: string): Promise<Figure[]> {
  await load(server, folder, 0, SECONDS / 3);
  const early = heapMb();
  const rate = await load(server, folder, SECONDS / 3, SECONDS);
  const late = heapMb();
  return [
    { what: `${SESSIONS} sessions, offered ${EVENTS_A_SECOND} a second`, value: rate, unit: 'events/s' },
    { what: `Heap after ${SECONDS / 3} s`, value: early, unit: 'MB' },
    { what: `Its growth by ${SECONDS} s`, value: late - early, unit: 'MB', goal: 2 },
  ];
}

export const agentLoad: Measure = {
  title: "From an agent's hook to the device's state",
  needs: [],
  async take(folder) {
    const home = new Home(join(folder, 'home'));
    prePair(home);
    const options = { bind: LOOPBACK, udpPort: 0, httpPort: 0, headless: true, serial: 'off' };
    const { loop, listener, server, stop } = await startDesktop(home, options);
    const simulator = await Simulator.load(home, { host: LOOPBACK, port: listener.address.port });
    try {
      simulator.setPower(true);
      while (loop.pet.status().leader !== 'device') await once(loop, 'tick');
      const delays = await delaysMs(server, simulator);
      return [
        { what: `Median of ${delays.length}`, value: percentile(delays, 50), unit: 'ms' },
        { what: 'p99', value: percentile(delays, 99), unit: 'ms', goal: 50 },
        ...(await loadFigures(server, folder)),
      ];
    } finally {
      simulator.stop();
      stop();
    }
  },
};
