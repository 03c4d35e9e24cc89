import type { Agent } from '../agent.ts';
import { read } from './adapter.ts';
import { decision } from './requests.ts';

export const claude: Agent = {
  name: 'claude',
  title: 'Claude Code',
  read,
  hookSetup: async (options) => (await import('./hooks.ts')).hookSetup(options),
  probe: async (session, target) => (await import('./liveness.ts')).probe(session, target),
  variables: { config: 'CLAUDE_CONFIG_DIR', pid: 'CLAUDE_PID' },
  hasPlugin: true,
  reportsOwnPid: true,
  // The hook itself is given 600 s.
  answers: { deadlineMs: 540_000, decision },
};
