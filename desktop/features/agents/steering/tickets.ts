import { randomBytes } from 'node:crypto';

/** How long a hook or a plugin has to collect an order. */
export const COLLECT_MS = 5000;

interface Issued {
  /** Missing once it has been collected. */
  order?: string;
  awaitsReport: boolean;
  expiry: NodeJS.Timeout;
  resolve(isTaken: boolean): void;
}

export interface Ticket {
  id: string;
  isTaken: Promise<boolean>;
}

/**
 * Hands each order out once. A hook or a plugin is first given only a ticket, which it must bring back in time. So one
 * that has died, or that wakes up late, never gets an order that the owner has been told has failed.
 */
export class Tickets {
  private readonly issued = new Map<string, Issued>();

  /** The order counts as taken when it is collected, or with `awaitsReport` only when its collector says so. */
  issue(order: unknown, { awaitsReport = false } = {}): Ticket {
    const id = randomBytes(16).toString('hex');
    const expiry = setTimeout(() => this.cancel(id), COLLECT_MS).unref();
    const isTaken = new Promise<boolean>((resolve) =>
      this.issued.set(id, { order: JSON.stringify(order), awaitsReport, expiry, resolve }),
    );
    return { id, isTaken };
  }

  /** The order as JSON, or an empty text. */
  collect(id: string): string {
    const issued = this.issued.get(id);
    if (!issued?.order) return '';
    const { order } = issued;
    issued.order = undefined;
    clearTimeout(issued.expiry);
    if (!issued.awaitsReport) this.report(id, true);
    return order;
  }

  report(id: string, isTaken: boolean): void {
    const issued = this.issued.get(id);
    if (!issued || (isTaken && issued.order)) return;
    this.issued.delete(id);
    clearTimeout(issued.expiry);
    issued.resolve(isTaken);
  }

  cancel(id: string): void {
    this.report(id, false);
  }
}
