import type { Probes } from './liveness/liveness-poller.ts';
import { isAlive } from './liveness/processes.ts';
import { warnOnce } from './liveness/warn-once.ts';
import { AGENTS } from './supported/all.ts';

export const SYSTEM_PROBES: Probes = {
  isAlive,
  async probe(agent, id, target) {
    const probe = AGENTS.find(({ name }) => name === agent)?.probe;
    return (await probe?.(id, target).catch((error) => warnOnce(`the files of ${agent}`, error))) ?? {};
  },
};
