import type { RunOptions } from '../../../../base/run-program.ts';
import type { TerminalVariables } from '../../sessions/terminal-clues.ts';
import type { Computer } from '../computer.ts';
import type { RunningProcess } from '../processes/processes.ts';
import { JumpError } from '../terminals.ts';

/** What a host is told of the pane that is sought. */
export interface Sought {
  computer: Computer;
  /** The host's own process. */
  pid: number;
  /** The pane's device. */
  tty?: string;
  variables: TerminalVariables;
  running: RunningProcess[];
}

/** One place in which a pane can be shown. */
export interface View {
  isSelected(): Promise<boolean>;
  select(): Promise<void>;
  /** For a multiplexer, the client that draws this view in a terminal of its own. */
  client?: number;
  /** What the title of its window holds once it is selected. */
  title?: string;
  /** Selecting it raises its window too, and it counts as selected only while it has the keyboard. */
  raisesWindow?: boolean;
}

/** A program that has panes or tabs, and can be told to select one. */
export interface Host {
  /** What its maker calls it. */
  title: string;
  /** The name of the process that starts its panes. */
  process: RegExp;
  /** The best first, and at least one. It changes nothing. */
  viewsOf(sought: Sought): Promise<View[]>;
}

export function paneGone(title: string): JumpError {
  return new JumpError('terminalGone', `Its pane in ${title} has been closed`);
}

/**
 * The way to run the very program that the host runs. The pet's PATH may lack it, and the session's PATH may hold
 * folders in which the agent can write.
 */
export async function commandOf(
  { computer, pid }: Sought,
  options: RunOptions & { fileBeside?: (program: string) => string } = {},
): Promise<(...args: string[]) => Promise<string>> {
  const program = await computer.processes.programOf(pid);
  if (!program) throw new Error('its program cannot be found');
  return (...args) => computer.run(options.fileBeside?.(program) ?? program, args, options);
}

/** A pane's number goes into a command, so nothing else may pass for one. */
export function paneIn(variables: TerminalVariables, name: keyof TerminalVariables, form = /^\d+$/): string {
  const value = variables[name] ?? '';
  if (!form.test(value)) throw new Error(`the session has no ${name}`);
  return value;
}
