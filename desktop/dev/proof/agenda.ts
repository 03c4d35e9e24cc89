/** Things to do at a virtual time. Those that are due together are done in the order in which they were added. */
export class Agenda {
  private readonly entries = new Set<{ dueMs: number; act(): void }>();

  /** Returns the way to cancel it. */
  add(dueMs: number, act: () => void): () => void {
    const entry = { dueMs, act };
    this.entries.add(entry);
    return () => void this.entries.delete(entry);
  }

  runUntil(nowMs: number): void {
    const due = [...this.entries].filter(({ dueMs }) => dueMs <= nowMs).sort((a, b) => a.dueMs - b.dueMs);
    for (const entry of due) if (this.entries.delete(entry)) entry.act();
  }

  clear(): void {
    this.entries.clear();
  }
}
