import type { Call } from '../protocol.ts';
import { explain } from './refusals.ts';
import { complain } from './toasts.tsx';

const token = new URLSearchParams(location.search).get('token') ?? '';

/** The address of a route, with the page's token. */
export function addressOf(path: string, query: Record<string, string> | string[][] = {}): string {
  const search = new URLSearchParams(query);
  search.set('token', token);
  return `${path}?${search}`;
}

/** If the server refuses, it throws its message, with any `reason` that it gave as the cause. */
export async function request(address: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(address, init);
  if (response.ok) return response;
  const { error, reason } = await response.json();
  throw new Error(error, { cause: reason });
}

/** Sends JSON, a file or a form. Throws if the server refuses. */
export async function ask<Body, Answer>(call: Call<Body, Answer>, body: NoInfer<Body>): Promise<Answer> {
  const response = await request(addressOf(call, body instanceof File ? { name: body.name } : {}), {
    method: 'POST',
    ...(body instanceof File || body instanceof FormData ? { body } : { body: JSON.stringify(body), keepalive: true }),
  });
  return response.status === 204 ? (undefined as Answer) : response.json();
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** One at a time, so that a key's release cannot overtake its press. A refusal is shown, and answers `undefined`. */
export function inTurn<Answer>(asking: () => Promise<Answer>): Promise<Answer | undefined> {
  const turn = lastTurn.then(asking).catch((error: Error) => void complain(explain(error)));
  lastTurn = turn;
  return turn;
}

export function send<Body, Answer>(call: Call<Body, Answer>, body: NoInfer<Body>): Promise<Answer | undefined> {
  return inTurn(() => ask(call, body));
}
