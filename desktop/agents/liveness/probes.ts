import { lookAtClaude } from './claude-files.ts';
import type { AgentProcess, Clues } from './clues.ts';
import { isAlive } from './processes.ts';

/** What can be seen of a session from outside. */
export interface Sighting {
  status?: 'idle' | 'busy' | 'waiting';
  /** Its transcript ends with a turn that stopped short. */
  stop?: { atMs: number; outcome: 'cancelled' | 'failed' };
}

export interface Probes {
  isAlive(process: AgentProcess): boolean;
  look(agent: string, id: string, clues: Clues): Promise<Sighting>;
}

export const SYSTEM_PROBES: Probes = {
  isAlive,
  look: async (agent, id, clues) => (agent === 'claude' ? lookAtClaude(id, clues) : {}),
};
