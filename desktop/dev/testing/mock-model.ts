import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { LOOPBACK } from '../../base/http/server.ts';
import type { PromptMessage } from '../../features/chat/prompt.ts';

/** One server-sent event of a streamed chat completion. */
export function chunkOf(delta: object, finishReason: string | null = null): string {
  return `data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason: finishReason }] })}\n\n`;
}

/** A request that has reached the mock, and the ways to answer it. */
export class ModelCall {
  isClosed = false;

  constructor(
    readonly path: string,
    readonly headers: IncomingHttpHeaders,
    readonly body: { model: string; messages: PromptMessage[] },
    readonly response: ServerResponse,
  ) {
    response.setHeader('content-type', 'text/event-stream').on('close', () => {
      this.isClosed = true;
    });
  }

  say(...pieces: string[]): this {
    for (const content of pieces) this.response.write(chunkOf({ content }));
    return this;
  }

  finish(): void {
    this.response.end(`${chunkOf({}, 'stop')}data: [DONE]\n\n`);
  }

  /** As real servers do, it quotes the key. */
  refuse(status: number, headers = {}, error = {}): void {
    this.response.writeHead(status, { 'content-type': 'application/json', ...headers });
    this.response.end(JSON.stringify({ error: { message: `Not for ${this.headers.authorization}`, ...error } }));
  }
}

/** An OpenAI-compatible server on loopback that answers only as it is told to. */
export class MockModel extends EventEmitter<{ call: [ModelCall] }> {
  readonly calls: ModelCall[] = [];
  private taken = 0;
  private readonly server = createServer(async (request, response) => {
    const body = (await json(request)) as ModelCall['body'];
    const call = new ModelCall(request.url ?? '', request.headers, body, response);
    this.calls.push(call);
    this.emit('call', call);
  });

  static async start(): Promise<MockModel> {
    const mock = new MockModel();
    await once(mock.server.listen(0, LOOPBACK), 'listening');
    return mock;
  }

  get url(): string {
    return `http://${LOOPBACK}:${(this.server.address() as AddressInfo).port}/v1`;
  }

  /** Each call once, in order. */
  async nextCall(): Promise<ModelCall> {
    if (this.taken === this.calls.length) await once(this, 'call');
    return this.calls[this.taken++];
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }
}
