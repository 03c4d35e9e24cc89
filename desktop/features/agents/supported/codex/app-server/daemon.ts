import { warnOnce } from '../../../liveness/warn-once.ts';
import type { FollowedSession } from '../../../sessions/followed-session.ts';
import { record, text } from '../../../signals/raw.ts';
import type { ChannelHost } from '../../../steering/channel.ts';
import { Connection, type Message } from './connection.ts';
import { type Context, warnThat } from './context.ts';
import { Thread } from './thread.ts';

/** No daemon runs, as with `codex exec`, or it has just ended. */
const ABSENT: unknown[] = ['ENOENT', 'ENOTDIR', 'ECONNREFUSED', 'ECONNRESET'];
const RECONNECT_MS = 1000;

/** The daemon of one Codex home, and the threads that it has loaded. One that is away is not polled for. */
export class Daemon {
  private connection?: Connection;
  private readonly threads = new Map<string, Thread>();
  private isConnecting = false;
  private isClosed = false;
  private triedAtMs?: number;

  constructor(
    private readonly controlSocket: string,
    private readonly host: ChannelHost,
  ) {}

  /** A hook that was heard since the last try is a reason to think that the daemon is there now. */
  review(heardMs: number): void {
    for (const thread of this.threads.values()) thread.review();
    if (this.isConnecting || heardMs === this.triedAtMs) return;
    this.triedAtMs = heardMs;
    void this.connect();
  }

  mainThreadOf({ row }: FollowedSession): Thread | undefined {
    return this.threads.get(row.id);
  }

  /** Its main thread and its subagents, as far as they are in a turn. */
  stoppableIn(session: FollowedSession): Thread[] {
    return [...this.threads.values()].filter((thread) => thread.canStop && thread.asker?.session === session);
  }

  async stop(session: FollowedSession): Promise<void> {
    session.turns.isStopped = true;
    await Promise.any(this.stoppableIn(session).map((thread) => thread.interrupt())).catch(({ errors: [error] }) => {
      session.turns.isStopped = false;
      if (error) warnThat('the stop')(error);
    });
  }

  close(): void {
    this.isClosed = true;
    this.connection?.close();
    this.forgetThreads();
  }

  private async connect(): Promise<void> {
    if (this.connection || this.isConnecting || this.isClosed) return;
    this.isConnecting = true;
    try {
      await this.join(await Connection.open(this.controlSocket));
    } catch (error) {
      if (!this.isClosed && !ABSENT.includes((error as NodeJS.ErrnoException).code))
        warnOnce(this.controlSocket, error);
    }
    this.isConnecting = false;
  }

  private async join(connection: Connection): Promise<void> {
    if (this.isClosed) return connection.close();
    const context: Context = { ...this.host, connection, stop: (session) => this.stop(session) };
    this.connection = connection;
    connection.on('message', (message) => this.take(context, message));
    connection.on('close', () => {
      this.connection = undefined;
      this.forgetThreads();
      setTimeout(() => this.connect(), RECONNECT_MS).unref();
    });
    const { data } = await connection.call('thread/loaded/list', {});
    for (const id of Array.isArray(data) ? data : []) this.load(context, String(id));
  }

  /** Every client is told every thread's status. */
  private take(context: Context, message: Message): void {
    const id = text(message.params.threadId);
    if (!id || this.isClosed) return;
    if (message.method === 'thread/status/changed') {
      if (record(message.params.status).type === 'notLoaded') this.unload(id);
      else this.load(context, id);
    }
    this.threads.get(id)?.take(message);
  }

  private load(context: Context, id: string): void {
    if (!this.threads.has(id)) this.threads.set(id, new Thread(context, id));
  }

  private unload(id: string): void {
    const thread = this.threads.get(id);
    this.threads.delete(id);
    thread?.close();
    this.host.changed();
  }

  private forgetThreads(): void {
    for (const id of this.threads.keys()) this.unload(id);
  }
}
