import type { LogsOf } from './liveness/fact-poller.ts';
import type { Probes } from './liveness/liveness-poller.ts';
import { isAlive } from './liveness/processes.ts';
import { warnOnce } from './liveness/warn-once.ts';
import { AGENTS } from './supported/all.ts';

export const logsOf: LogsOf = async (agent, ...session) =>
  AGENTS.find(({ name }) => name === agent)?.logs?.(...session) ?? [];

export const SYSTEM_PROBES: Probes = {
  isAlive,
  async probe(agent, id, target) {
    const probe = AGENTS.find(({ name }) => name === agent)?.probe;
    return (await probe?.(id, target).catch((error) => warnOnce(`the files of ${agent}`, error))) ?? {};
  },
};
