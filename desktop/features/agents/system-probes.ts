import type { ProbeResult } from './liveness/probe-result.ts';
import { isAlive } from './liveness/processes.ts';
import type { AgentProcess, ProbeTarget } from './sessions/probe-target.ts';
import { lookAtClaude } from './supported/claude/liveness.ts';
import { lookAtCodex } from './supported/codex/liveness.ts';
import { lookAtCopilot } from './supported/copilot/liveness.ts';
import { lookAtGemini } from './supported/gemini/liveness.ts';

/** The ways to see a session from outside. */
export interface Probes {
  isAlive(process: AgentProcess): boolean;
  /** It never rejects. */
  probe(agent: string, id: string, probeTarget: ProbeTarget): Promise<ProbeResult>;
}

async function look(agent: string, id: string, probeTarget: ProbeTarget): Promise<ProbeResult> {
  if (agent === 'claude') return lookAtClaude(id, probeTarget);
  if (agent === 'copilot') return lookAtCopilot(id, probeTarget);
  if (agent === 'codex' && probeTarget.transcript) return lookAtCodex(probeTarget.transcript);
  if (agent === 'gemini' && probeTarget.transcript) return lookAtGemini(probeTarget.transcript);
  return {};
}

export const SYSTEM_PROBES: Probes = {
  isAlive,
  probe: (agent, id, probeTarget) => look(agent, id, probeTarget).catch(() => ({})),
};
