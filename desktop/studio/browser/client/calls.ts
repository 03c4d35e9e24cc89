import { type Phrase, TranslatedError } from '../../../base/translated-error.ts';
import type { Call } from '../../protocol/common.ts';
import { explain } from '../core/refusals.ts';
import { showError } from '../widgets/toasts.tsx';

const token = new URLSearchParams(location.search).get('token') ?? '';

/** The address of a route, with the page's token. */
export function addressOf(path: string, query: Record<string, string> | string[][] = {}): string {
  const search = new URLSearchParams(query);
  search.set('token', token);
  return `${path}?${search}`;
}

const NO_ANSWER = {
  en: 'Twinpet did not answer. Check that it is running, and try again.',
  zh: 'Twinpet 没有响应。请确认它正在运行，然后重试。',
};

/** What the server says of a request that it cannot take is meant for programmers. */
const BY_STATUS: Record<number, Phrase> = {
  400: { en: 'Twinpet cannot use that value.', zh: 'Twinpet 无法使用这个值。' },
  401: { en: 'Twinpet has been restarted. Open the studio anew.', zh: 'Twinpet 已重新启动，请重新打开工作室。' },
  413: { en: 'That is far too long.', zh: '内容太长了。' },
};

/** Its message is in the page's language already. */
function failure(phrase: Phrase, reason?: string): Error {
  const error = Object.assign(new TranslatedError(phrase), { cause: reason });
  return Object.assign(error, { message: explain(error) });
}

/** Throws if the server refuses or is gone. Any `reason` that it gave is the error's cause. */
export async function request(address: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(address, init).catch(() => undefined);
  if (response?.ok) return response;
  const refusal = await response?.json().catch(() => undefined);
  if (!response || !refusal?.error) throw failure(NO_ANSWER);
  const { error, reason, phrase = { en: error, zh: error } } = refusal;
  const isTranslated = reason || phrase.en !== phrase.zh;
  throw failure(isTranslated ? phrase : (BY_STATUS[response.status] ?? phrase), reason);
}

/** A short request outlives its page. A browser refuses to do that for a long one. */
const LONGEST_KEPT_ALIVE = 4096;

/** Sends JSON, a file or a form. Throws if the server refuses. */
export async function ask<Input, Answer>(
  call: Call<Input, Answer>,
  input: NoInfer<Input>,
  init?: RequestInit,
): Promise<Answer> {
  const sent = input instanceof File || input instanceof FormData ? input : JSON.stringify(input);
  const keepalive = typeof sent === 'string' && sent.length <= LONGEST_KEPT_ALIVE;
  const address = addressOf(call, input instanceof File ? { name: input.name } : {});
  const response = await request(address, { method: 'POST', body: sent, keepalive, ...init });
  return response.status === 204 ? (undefined as Answer) : response.json();
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** One at a time, so that a key's release cannot overtake its press. */
function takeTurn<Answer>(asking: () => Promise<Answer>): Promise<Answer> {
  const turn = lastTurn.then(asking);
  lastTurn = turn.catch(() => {});
  return turn;
}

/** As `send`, but it throws a refusal, for a text box to show. */
export function askInTurn<Input, Answer>(call: Call<Input, Answer>, input: NoInfer<Input>): Promise<Answer> {
  return takeTurn(() => ask(call, input));
}

/** Waits for the calls before it. A refusal is shown, and answers `undefined`. */
export function inTurn<Answer>(asking: () => Promise<Answer>): Promise<Answer | undefined> {
  return takeTurn(asking).catch((error: Error) => void showError(error));
}

export function send<Input, Answer>(call: Call<Input, Answer>, input: NoInfer<Input>): Promise<Answer | undefined> {
  return inTurn(() => ask(call, input));
}
