import {
  type Ancestor,
  TERMINAL_VARIABLES,
  type TerminalClues,
  type TerminalVariables,
} from '../sessions/terminal-clues.ts';
import type { Processes, RunningProcess } from './processes/processes.ts';

/** On Windows a parent's id may have gone to a descendant, which makes a circle. */
const MAX_ANCESTORS = 24;

function lineageOf(pid: number, running: RunningProcess[]): Ancestor[] {
  const lineage: Ancestor[] = [];
  for (let next = pid; next > 1 && lineage.length < MAX_ANCESTORS; ) {
    const found = running.find((each) => each.pid === next);
    if (!found) break;
    lineage.push({ pid: found.pid, name: found.name, started: found.started, tty: found.tty });
    next = found.parent;
  }
  return lineage;
}

/** A program may hide or overwrite its environment. The one that started it in the same terminal has the same. */
async function variablesOf(lineage: Ancestor[], processes: Processes): Promise<TerminalVariables> {
  for (const { pid } of lineage.filter(({ tty }) => tty === lineage[0].tty)) {
    const environment = await processes.environmentOf(pid);
    if (!environment.some((each) => each.includes('='))) continue;
    const found = TERMINAL_VARIABLES.flatMap((name) => {
      const value = environment.find((each) => each.startsWith(`${name}=`))?.slice(name.length + 1);
      return value ? [[name, value]] : [];
    });
    return Object.fromEntries(found);
  }
  return {};
}

/** Nothing if the process has gone. */
export async function cluesOf(
  pid: number,
  running: RunningProcess[],
  processes: Processes,
): Promise<TerminalClues | undefined> {
  const lineage = lineageOf(pid, running);
  return lineage.length > 0 ? { reporter: pid, lineage, variables: await variablesOf(lineage, processes) } : undefined;
}
