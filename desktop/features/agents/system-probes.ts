import { lookAtClaude } from './claude-files.ts';
import type { AgentProcess, Clues } from './clues.ts';
import { lookAtCodex } from './codex-files.ts';
import { lookAtCopilot } from './copilot-files.ts';
import { lookAtGemini } from './gemini-files.ts';
import { isAlive } from './processes.ts';
import type { Sighting } from './sighting.ts';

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
