/** What an agent's own files say about a session. None has a stable format, so anything unexpected says nothing. */
export interface ProbeResult {
  status?: 'idle' | 'busy' | 'waiting';
  /** When the status changed. */
  statusMs?: number;
  /** Its process is now in another session. */
  isLeft?: boolean;
  /** Its transcript tells of a turn that stopped short, which may be an earlier one. */
  stop?: { atMs: number; outcome: 'cancelled' | 'failed' };
  /** When the model last ended a turn, if nothing has followed. Only a pet that missed the hook goes by this. */
  doneMs?: number;
}
