import type { Sighting } from './liveness/probe-result.ts';
import { isAlive } from './liveness/processes.ts';
import type { AgentProcess, Clues } from './sessions/probe-target.ts';
import { lookAtClaude } from './supported/claude/liveness.ts';
import { lookAtCodex } from './supported/codex/liveness.ts';
import { lookAtCopilot } from './supported/copilot/liveness.ts';
import { lookAtGemini } from './supported/gemini/liveness.ts';

/** The ways to see a session from outside. */
export interface Probes {
  isAlive(process: AgentProcess): boolean;
  /** It never rejects. */
  look(agent: string, id: string, clues: Clues): Promise<Sighting>;
}

async function look(agent: string, id: string, clues: Clues): Promise<Sighting> {
  if (agent === 'claude') return lookAtClaude(id, clues);
  if (agent === 'copilot') return lookAtCopilot(id, clues);
  if (agent === 'codex' && clues.transcript) return lookAtCodex(clues.transcript);
  if (agent === 'gemini' && clues.transcript) return lookAtGemini(clues.transcript);
  return {};
}

export const SYSTEM_PROBES: Probes = { isAlive, look: (agent, id, clues) => look(agent, id, clues).catch(() => ({})) };
