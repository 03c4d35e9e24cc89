import type { ListWindows } from '../../../base/other-window.ts';
import { runProgram } from '../../../base/run-program.ts';
import type { Processes } from './processes/processes.ts';

/** All that finding a terminal asks of the system. */
export interface Computer {
  processes: Processes;
  listWindows: ListWindows;
  run: typeof runProgram;
}

function loadProcesses(): Promise<{ processes: Processes }> {
  if (process.platform === 'win32') return import('./processes/win32.ts');
  return process.platform === 'darwin' ? import('./processes/macos.ts') : import('./processes/linux.ts');
}

export async function thisComputer(listWindows: ListWindows): Promise<Computer> {
  return { processes: (await loadProcesses()).processes, listWindows, run: runProgram };
}
