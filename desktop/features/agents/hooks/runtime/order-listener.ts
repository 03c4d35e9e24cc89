// How a plugin waits for orders. It uses nothing of Node, which a plugin of Claude Code does not have.
import { COLLECT_PATH, LISTEN_PATH, MAX_SERVED_SESSIONS, type Order, REPORT_PATH } from './order.ts';

const RETRY_MS = 3000;

interface ListenerHost {
  /** The real pet's answer, or nothing. It never rejects. */
  call(path: string, body: object): Promise<string | undefined>;
  sleep(ms: number): Promise<unknown>;
  /** Says whether the agent took the order. */
  obey(order: Order): Promise<boolean>;
}

export class OrderListener {
  private readonly id = crypto.randomUUID();
  private sessions: string[] = [];

  constructor(
    private readonly agent: string,
    private readonly host: ListenerHost,
  ) {}

  /** Listens for these sessions, in place of any others. */
  serve(sessions: string[]): void {
    const latest = sessions.slice(-MAX_SERVED_SESSIONS);
    if (latest.join() === this.sessions.join()) return;
    this.sessions = latest;
    this.listen(latest).catch(() => {});
  }

  add(session: string): void {
    if (!this.sessions.includes(session)) this.serve([...this.sessions, session]);
  }

  remove(session: string): void {
    this.serve(this.sessions.filter((each) => each !== session));
  }

  /** The pet answers a listener's earlier call when its next one comes, so a loop that is out of date soon ends. */
  private async listen(sessions: string[]): Promise<void> {
    const { agent, id, host } = this;
    do {
      const ticket = await host.call(LISTEN_PATH, { agent, id, sessions });
      if (ticket) this.carryOut(ticket).catch(() => {});
      else if (ticket === undefined) await host.sleep(RETRY_MS);
    } while (sessions === this.sessions && sessions.length > 0);
  }

  private async carryOut(ticket: string): Promise<void> {
    const order = await this.host.call(COLLECT_PATH, { ticket });
    if (!order) return;
    const isTaken = await this.host.obey(JSON.parse(order)).catch(() => false);
    await this.host.call(REPORT_PATH, { ticket, isTaken });
  }
}
