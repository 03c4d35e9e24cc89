// How the server answers the page's calls.
import type { IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { z } from 'zod';
import type { Canvas } from '../../../shared/canvas/canvas.ts';
import { HttpError } from '../../base/http/guard.ts';
import { type Exchange, queryOf, type Routes, readBody, refuseScripts, sendJson } from '../../base/http/server.ts';
import { isUnexpected, refusalBody } from '../../base/translated-error.ts';
import { MEGABYTE, tooLarge } from '../../features/characters/limits.ts';
import type { Call, WireCanvas } from '../protocol/common.ts';

function posted(path: string, reply: (exchange: Exchange) => Promise<unknown>): Routes {
  return {
    async [`POST ${path}`](exchange) {
      refuseScripts(exchange);
      await reply(exchange).then(
        (answer) =>
          answer === undefined ? exchange.response.writeHead(204).end() : sendJson(exchange.response, answer),
        (error: Error) => {
          if (isUnexpected(error)) console.error(error.message);
          sendJson(exchange.response, refusalBody(error), error instanceof HttpError ? error.status : 422);
        },
      );
    },
  };
}

/** The route for a call with a small JSON body. To refuse, throw a `TranslatedError`. */
export function answer<Input, Answer>(
  call: Call<Input, Answer>,
  schema: z.ZodType<NoInfer<Input>>,
  act: (input: Input, exchange: Exchange) => NoInfer<Answer> | Promise<NoInfer<Answer>>,
  maxBytes?: number,
): Routes {
  return posted(call, async (exchange) => act(await readBody(exchange.request, schema, maxBytes), exchange));
}

function bytesOf(request: IncomingMessage, what: string, maxBytes: number): Promise<Buffer<ArrayBuffer>> {
  if (Number(request.headers['content-length']) <= maxBytes) return buffer(request);
  const phrase = { en: tooLarge(what, maxBytes), zh: `文件太大，上限是 ${maxBytes / MEGABYTE} MB。` };
  throw Object.assign(new HttpError(413, phrase.en), { phrase });
}

/** The route for a call that sends a file. Its name is the user's text, and no safe path. */
export function receive<Answer>(
  call: Call<File, Answer>,
  maxBytes: number,
  act: (name: string, bytes: Buffer) => NoInfer<Answer> | Promise<NoInfer<Answer>>,
): Routes {
  return posted(call, async ({ request }) => {
    const name = queryOf(request).get('name') ?? '';
    return act(name, await bytesOf(request, name, maxBytes));
  });
}

/** The same for several files that belong together. */
export function receiveForm<Answer>(
  call: Call<FormData, Answer>,
  maxBytes: number,
  act: (form: FormData) => Promise<NoInfer<Answer>>,
): Routes {
  return posted(call, async ({ request }) => {
    const headers = { 'content-type': request.headers['content-type'] ?? '' };
    return act(await new Response(await bytesOf(request, 'It', maxBytes), { headers }).formData());
  });
}

export function toWire({ width, height, pixels }: Canvas): WireCanvas {
  return { width, height, pixels: Buffer.from(pixels.buffer).toString('base64') };
}
