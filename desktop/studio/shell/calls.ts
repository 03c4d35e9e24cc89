import type { Call } from '../protocol.ts';
import { complain } from './toasts.tsx';

const token = new URLSearchParams(location.search).get('token') ?? '';

/** The address of a route, with the page's token. */
export function addressOf(path: string, query: Record<string, string> | string[][] = {}): string {
  const search = new URLSearchParams(query);
  search.set('token', token);
  return `${path}?${search}`;
}

/** Throws the server's own message if it refuses. */
export async function request(address: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(address, init);
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

/** Sends JSON, a file or a form. Throws if the server refuses. */
export async function ask<Body, Answer>(call: Call<Body, Answer>, body: NoInfer<Body>): Promise<Answer> {
  const response = await request(addressOf(call, body instanceof File ? { name: body.name } : {}), {
    method: 'POST',
    ...(body instanceof File || body instanceof FormData ? { body } : { body: JSON.stringify(body), keepalive: true }),
  });
  return response.status === 204 ? (undefined as Answer) : response.json();
}

let lastSent: Promise<unknown> = Promise.resolve();

/** Asks in turn, so that a key's release cannot overtake its press. A refusal is shown, and answers `undefined`. */
export function send<Body, Answer>(call: Call<Body, Answer>, body: NoInfer<Body>): Promise<Answer | undefined> {
  const sent = lastSent.then(() => ask(call, body)).catch(({ message }: Error) => void complain(message));
  lastSent = sent;
  return sent;
}
