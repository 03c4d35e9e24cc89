import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { LOOPBACK } from '../../base/http/server.ts';

export const SESSIONS = 100;
export const EVENTS_A_SECOND = 500;
const TURN = [
  'UserPromptSubmit',
  'PreToolUse',
  'PermissionRequest',
  'PostToolUse',
  'PreToolUse',
  'PostToolUse',
  'Stop',
];

/** A running pet, and the process that stands for the agent. */
export interface HookTarget {
  port: number;
  token: string;
  pid: number;
}

/** On a connection of its own, as from a real hook. */
export async function postHook({ port, token, pid }: HookTarget, body: object): Promise<void> {
  const path = `/hooks/claude?pid=${pid}`;
  const headers = { authorization: `Bearer ${token}` };
  const posting = request({ host: LOOPBACK, port, method: 'POST', path, headers, agent: false });
  const [response] = (await once(posting.end(JSON.stringify(body)), 'response')) as [IncomingMessage];
  await once(response.resume(), 'end');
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
export async function sendLoad(
  target: HookTarget,
  folder: string,
  fromSecond: number,
  toSecond: number,
): Promise<number> {
  const [first, count] = [fromSecond * EVENTS_A_SECOND, (toSecond - fromSecond) * EVENTS_A_SECOND];
  const startMs = performance.now();
  const underWay = new Set<Promise<unknown>>();
  for (let index = 0; index < count; index++) {
    const earlyMs = startMs + (index * 1000) / EVENTS_A_SECOND - performance.now();
    if (earlyMs > 0) await setTimeout(earlyMs);
    if (underWay.size >= SESSIONS) await Promise.race(underWay);
    const posting: Promise<unknown> = postHook(target, loadEvent(first + index, folder)).then(() =>
      underWay.delete(posting),
    );
    underWay.add(posting);
  }
  await Promise.all(underWay);
  return (count * 1000) / (performance.now() - startMs);
}
