import type { Agent } from '../agent.ts';
import { read } from './adapter.ts';
import { factsOf } from './facts.ts';
import { decision } from './requests.ts';

export const opencode: Agent = {
  name: 'opencode',
  title: 'OpenCode',
  read,
  factsOf,
  hookSetup: async (options) => (await import('./hooks.ts')).hookSetup(options),
  hasPlugin: true,
  reportsOwnPid: true,
  answers: { deadlineMs: 540_000, decision },
};
