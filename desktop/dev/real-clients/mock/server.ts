import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { anthropicMessages } from './anthropic-messages.ts';
import { geminiContent } from './gemini-content.ts';
import { heard } from './heard.ts';
import { modelMayReply } from './hold.ts';
import { openaiResponses } from './openai-responses.ts';
import { type Protocol, RATE_LIMITED, replyTo, THINK_FOR_EVER } from './reply.ts';
import { LIMIT_HEADERS } from './usage.ts';

const PROTOCOLS: Protocol[] = [anthropicMessages, openaiResponses, geminiContent];
/** Long enough for the pet to be seen thinking. */
const THINKING_MS = 1500;

function refuse(response: ServerResponse, status: number, message: string, type = 'invalid_request_error'): void {
  response.writeHead(status, { 'content-type': 'application/json' });
  response.end(JSON.stringify({ type: 'error', error: { type, message } }));
}

async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const protocol = PROTOCOLS.find(({ path }) => path.test(request.url ?? ''));
  if (!protocol || request.method !== 'POST') return refuse(response, 404, 'Not mocked');
  const body = JSON.parse(await text(request), (_, value) => {
    if (typeof value === 'string') heard.add(value);
    return value;
  });
  const prompt = protocol.promptIn(body as never);
  if (prompt === THINK_FOR_EVER) return;
  if (prompt?.includes(RATE_LIMITED))
    return refuse(response.setHeader('retry-after', 3), 429, 'Slow down', 'rate_limit_error');
  const reply = replyTo(prompt);
  await sleep(THINKING_MS);
  await modelMayReply();
  if ('refusal' in reply) return refuse(response, 400, reply.refusal);

  response.writeHead(200, { 'content-type': 'text/event-stream', ...LIMIT_HEADERS });
  for (const event of protocol.events(reply, randomBytes(8).toString('hex'))) {
    response.write(`${'type' in event ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`);
  }
  response.end();
}

/** One loopback server that stands in for every maker's model. It gives its address, and ends with the process. */
export async function startMockModel(): Promise<string> {
  const server = createServer((request, response) => {
    answer(request, response).catch((error) => refuse(response, 400, String(error)));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
