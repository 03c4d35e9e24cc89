// Codex's daemon, as a second client sees it. The test plays the model and the terminal.
import { once } from 'node:events';
import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Raw } from '../../features/agents/signals/signal.ts';
import { controlSocketIn } from '../../features/agents/supported/codex/app-server/connection.ts';
import { scratchFolder } from './commands.ts';

interface MockThread {
  facts: Raw;
  turn?: { id: string; status: string; items: Raw[] };
  subscribers: Set<WebSocket>;
}

interface Sent {
  id?: number;
  method: string;
  params: Raw;
}

export class MockDaemon {
  /** What its clients have asked for and answered, but for reading and subscribing. */
  readonly heard: Raw[] = [];
  /** The methods that give an error. */
  readonly refused = new Set<string>();
  /** The commands that run in the background, each with an `itemId` and a `processId`. */
  terminals: Raw[] = [];
  private readonly threads = new Map<unknown, MockThread>();
  private readonly requests = new Map<unknown, Sent>();
  private readonly server = createServer();
  private readonly sockets = new WebSocketServer({ server: this.server });
  private lastId = -1;

  static async start(codexHome: string): Promise<MockDaemon> {
    const daemon = new MockDaemon();
    // The path of a socket must be short, so the real one too leaves only a link in its home.
    const [link, path] = [controlSocketIn(codexHome), join(scratchFolder(), 'socket')];
    mkdirSync(dirname(link), { recursive: true });
    rmSync(link, { force: true });
    symlinkSync(path, link);
    daemon.sockets.on('connection', (socket) => {
      socket.on('message', (data) => daemon.take(socket, JSON.parse(String(data))));
    });
    await once(daemon.server.listen(path), 'listening');
    onTestFinished(() => daemon.stop());
    return daemon;
  }

  get clientCount(): number {
    return this.sockets.clients.size;
  }

  isSubscribed(threadId: string): boolean {
    return [...this.thread(threadId).subscribers].some((socket) => this.sockets.clients.has(socket));
  }

  load(threadId: string, facts: Raw = {}): void {
    const subscribers = new Set(facts.parentThreadId ? this.sockets.clients : []);
    this.threads.set(threadId, { facts: { model: 'mock', sessionId: threadId, ...facts }, subscribers });
    this.tellStatus(threadId);
  }

  unload(threadId: string): void {
    this.threads.delete(threadId);
    this.tellStatus(threadId);
  }

  startTurn(threadId: string, id: string): void {
    const turn = { id, status: 'inProgress', items: [] };
    this.thread(threadId).turn = turn;
    this.tellStatus(threadId);
    this.tell({ method: 'turn/started', params: { threadId, turn } });
  }

  addItem(threadId: string, item: Raw): void {
    this.thread(threadId).turn?.items.push(item);
    this.tell({ method: item.status === 'inProgress' ? 'item/started' : 'item/completed', params: { threadId, item } });
  }

  endTurn(threadId: string, status = 'completed'): void {
    const thread = this.thread(threadId);
    const turn = { ...thread.turn, status };
    thread.turn = undefined;
    this.tellStatus(threadId);
    for (const { id } of this.requestsOf(threadId)) this.resolve(id);
    this.tell({ method: 'turn/completed', params: { threadId, turn } });
  }

  ask(threadId: string, method: string, params: Raw): number {
    const request = {
      id: ++this.lastId,
      method,
      params: { threadId, turnId: this.thread(threadId).turn?.id, ...params },
    };
    this.requests.set(request.id, request);
    this.tellStatus(threadId);
    this.tell(request);
    return request.id;
  }

  /** Any client has answered. */
  resolve(requestId: unknown): void {
    const threadId = this.requests.get(requestId)?.params.threadId;
    if (!this.requests.delete(requestId)) return;
    this.tell({ method: 'serverRequest/resolved', params: { threadId, requestId } });
    this.tellStatus(threadId);
  }

  sendToAll(text: string): void {
    for (const socket of this.sockets.clients) socket.send(text);
  }

  dropClients(): void {
    for (const socket of this.sockets.clients) socket.terminate();
  }

  async stop(): Promise<void> {
    this.dropClients();
    await new Promise((resolve) => this.server.close(resolve));
  }

  private thread(threadId: unknown): MockThread {
    return this.threads.get(threadId) as MockThread;
  }

  private requestsOf(threadId: unknown): Sent[] {
    return [...this.requests.values()].filter(({ params }) => params.threadId === threadId);
  }

  private statusOf(threadId: unknown): Raw {
    if (!this.threads.get(threadId)?.turn) return { type: this.threads.has(threadId) ? 'idle' : 'notLoaded' };
    return { type: 'active', activeFlags: this.requestsOf(threadId).length > 0 ? ['waitingOnApproval'] : [] };
  }

  private tellStatus(threadId: unknown): void {
    const params = { threadId, status: this.statusOf(threadId) };
    this.sendToAll(JSON.stringify({ method: 'thread/status/changed', params }));
  }

  private tell(message: Sent): void {
    for (const socket of this.thread(message.params.threadId).subscribers) socket.send(JSON.stringify(message));
  }

  private take(socket: WebSocket, { id, method, params = {}, result }: Partial<Sent> & { result?: Raw }): void {
    if (!method) {
      if (this.requests.has(id)) this.heard.push({ result });
      this.resolve(id);
      return;
    }
    if (id === undefined) return;
    if (method.startsWith('turn/')) this.heard.push({ method, ...params });
    const isRefused = this.refused.has(method);
    const response = isRefused ? { error: { message: 'Not now' } } : { result: this.run(socket, method, params) };
    socket.send(JSON.stringify({ id, ...response }));
    if (method === 'thread/resume' && !isRefused)
      for (const request of this.requestsOf(params.threadId)) socket.send(JSON.stringify(request));
  }

  private run(socket: WebSocket, method: string, { threadId, processId }: Raw): Raw {
    const thread = this.threads.get(threadId);
    if (method === 'thread/resume') thread?.subscribers.add(socket);
    if (method === 'thread/unsubscribe') thread?.subscribers.delete(socket);
    if (method === 'turn/interrupt') this.endTurn(String(threadId), 'interrupted');
    if (method.endsWith('/terminate')) this.terminals = this.terminals.filter((each) => each.processId !== processId);
    const results: Record<string, Raw> = {
      'thread/loaded/list': { data: [...this.threads.keys()] },
      'thread/read': { thread: { ...thread?.facts, status: this.statusOf(threadId) } },
      'thread/resume': { initialTurnsPage: { data: thread?.turn ? [thread.turn] : [] } },
      'thread/backgroundTerminals/list': { data: this.terminals },
      'config/read': { config: { model_reasoning_effort: 'high' } },
    };
    return results[method] ?? {};
  }
}
