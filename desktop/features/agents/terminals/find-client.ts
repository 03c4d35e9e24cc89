import type { Processes, RunningProcess } from './processes/processes.ts';

export interface SoughtClient {
  /** The agent's own id for the session. */
  id: string;
  folder?: string;
  /** The process that reported it. */
  reporter: number;
  /** The user has typed in its terminal a moment ago. */
  isTyped: boolean;
  running: RunningProcess[];
  processes: Processes;
}

/** Gives the process that shows a session in a terminal, and nothing if in doubt. */
export type FindClient = (sought: SoughtClient) => Promise<number | undefined>;
