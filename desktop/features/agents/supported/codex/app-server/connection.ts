// JSON-RPC over a WebSocket, on the Unix socket at which Codex's daemon takes its clients.
import { EventEmitter, once } from 'node:events';
import { realpath, stat } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import packageJson from '../../../../../../package.json' with { type: 'json' };
import { parsedIfJson, record } from '../../../signals/raw.ts';
import type { Raw } from '../../../signals/signal.ts';

const REPLY_MS = 8000;
/** These come many times a second, and the pet has no use for them. */
const UNWANTED = [
  'item/agentMessage/delta',
  'item/plan/delta',
  'item/reasoning/summaryTextDelta',
  'item/reasoning/textDelta',
  'item/commandExecution/outputDelta',
  'item/fileChange/patchUpdated',
  'turn/diff/updated',
  'thread/tokenUsage/updated',
  'hook/started',
  'hook/completed',
];

/** A notification or, with an id, a request. Every client gets a request, and the first response counts. */
export interface Message {
  method: string;
  params: Raw;
  id?: unknown;
}

export function controlSocketIn(codexHome: string): string {
  return join(codexHome, 'app-server-control', 'app-server-control.sock');
}

export class Connection extends EventEmitter<{ message: [Message]; close: [] }> {
  private readonly calls = new Map<unknown, (response: Raw) => void>();
  private lastId = 0;

  private constructor(private readonly socket: WebSocket) {
    super();
    socket.on('message', (data) => this.take(record(parsedIfJson(String(data)))));
    // Every error is followed by `close`.
    socket.on('error', () => {});
    socket.on('close', () => {
      for (const finish of this.calls.values()) finish({ error: { message: 'The connection has closed' } });
      this.emit('close');
    });
  }

  static async open(controlSocket: string): Promise<Connection> {
    // It is a link into the shared temporary folder, where another user could have taken its place.
    const path = await realpath(controlSocket);
    if ((await stat(path)).uid !== process.getuid?.()) throw new Error('It belongs to another user');
    const socket = new WebSocket('ws://localhost/', {
      createConnection: () => connect(path),
      handshakeTimeout: REPLY_MS,
      perMessageDeflate: false,
      // Whoever awaits a response must have it before the next message.
      allowSynchronousEvents: false,
    });
    const connection = new Connection(socket);
    try {
      await once(socket, 'open');
      await connection.call('initialize', {
        clientInfo: { name: 'twinpet', title: 'Twinpet', version: packageJson.version },
        // Without the first, the daemon leaves out of a request what else its command would be allowed.
        capabilities: { experimentalApi: true, optOutNotificationMethods: UNWANTED },
      });
    } catch (error) {
      connection.close();
      throw error;
    }
    connection.send({ method: 'initialized' });
    return connection;
  }

  async call(method: string, params: Raw): Promise<Raw> {
    const id = ++this.lastId;
    let timer: NodeJS.Timeout | undefined;
    const { result, error } = await new Promise<Raw>((resolve) => {
      this.calls.set(id, resolve);
      timer = setTimeout(resolve, REPLY_MS, { error: { message: 'No reply' } });
      this.socket.send(JSON.stringify({ id, method, params }), (error) => error && resolve({ error }));
    });
    clearTimeout(timer);
    this.calls.delete(id);
    if (error) throw new Error(`${method}: ${record(error).message}`);
    return record(result);
  }

  respond(id: unknown, result: Raw): void {
    this.send({ id, result });
  }

  close(): void {
    this.socket.terminate();
  }

  private send(message: Raw): void {
    this.socket.send(JSON.stringify(message));
  }

  private take(message: Raw): void {
    const { id, method, params } = message;
    if (typeof method === 'string') this.emit('message', { id, method, params: record(params) });
    else this.calls.get(id)?.(message);
  }
}
