// One request to the model. Nothing that a server or the library says of a failure is passed on: it may quote the key.
import OpenAI, { APIConnectionError, APIError } from 'openai';
import type { ChatEnding } from '../../shared/spec/chat.ts';
import type { Outcome } from './conversation.ts';
import type { PromptMessage } from './prompt.ts';
import { ReasoningFilter } from './reasoning.ts';
import type { ModelSettings } from './settings.ts';

export const MAX_REPLY_LENGTH = 64_000;
/** For a model that reasons without end. */
const LONGEST_REPLY_MS = 15 * 60_000;

const REFUSALS: Record<number, ChatEnding> = {
  401: 'unauthorized',
  403: 'unauthorized',
  404: 'notFound',
  429: 'rateLimited',
};

/** The reasons for finishing that leave a reply cut. */
const CUTS: Record<string, ChatEnding> = { length: 'tooLong', content_filter: 'refused', error: 'broken' };

export interface Inquiry extends ModelSettings {
  endpoint: URL;
  messages: PromptMessage[];
  signal: AbortSignal;
  /** Gets all of the reply so far, whenever that changes. */
  onText(text: string): void;
}

/** The library keeps `[DONE]` to itself, yet from some servers it is all that tells a whole reply from a cut one. */
function watchForDone(onDone: () => void): TransformStream<Uint8Array, Uint8Array> {
  let tail = '';
  return new TransformStream({
    transform(bytes, stream) {
      tail = tail.slice(-16) + Buffer.from(bytes).toString('latin1');
      stream.enqueue(bytes);
      if (!/[\r\n]data: ?\[DONE\]/.test(tail)) return;
      onDone();
      stream.terminate();
    },
  });
}

/** The address and the headers are ours alone, so no `OPENAI_` variable can add to them and no redirect can move them. */
function clientFor({ endpoint, key }: Inquiry, onDone: () => void): OpenAI {
  const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) };
  return new OpenAI({
    baseURL: endpoint.origin,
    apiKey: 'unused',
    maxRetries: 0,
    timeout: LONGEST_REPLY_MS,
    logLevel: 'off',
    async fetch(_, request) {
      const response = await fetch(endpoint, { ...request, headers, redirect: 'manual' });
      return response.ok ? new Response(response.body?.pipeThrough(watchForDone(onDone)), response) : response;
    },
  });
}

function outcomeOf(error: unknown, { model }: Inquiry): Outcome {
  if (error instanceof APIConnectionError) return { ending: 'unreachable' };
  if (error instanceof SyntaxError) return { ending: 'garbled' };
  const status = error instanceof APIError ? error.status : undefined;
  if (!status) return { ending: 'broken' };
  // A server with one model needs no name, so this is known only now.
  if (!model && [400, 404, 422].includes(status)) return { ending: 'noModel' };
  return { ending: REFUSALS[status] ?? 'refused', status };
}

/** `onProgress` is called for every piece, hidden ones too. */
async function streamReply(inquiry: Inquiry, onProgress: (hasWords: boolean) => void): Promise<ChatEnding> {
  const { model, messages, signal, onText } = inquiry;
  const reply = new ReasoningFilter();
  let [isWhole, hasBegun] = [false, false];
  const client = clientFor(inquiry, () => {
    isWhole = true;
  });

  for await (const chunk of await client.chat.completions.create({ model, messages, stream: true }, { signal })) {
    // `reasoning` and `reasoning_content` lie beside `content`, and are never read.
    const choice = chunk.choices?.[0];
    const before = reply.text;
    hasBegun = true;
    reply.add(choice?.delta?.content ?? choice?.delta?.refusal ?? '');
    onProgress(reply.text !== '');
    if (reply.text !== before) onText(reply.text.slice(0, MAX_REPLY_LENGTH));
    if (reply.text.length > MAX_REPLY_LENGTH) return 'tooLong';
    if (!choice?.finish_reason) continue;
    if (choice.finish_reason in CUTS) return CUTS[choice.finish_reason];
    isWhole = true;
    break;
  }
  if (!isWhole) return hasBegun ? 'broken' : 'garbled';
  reply.finish();
  onText(reply.text);
  return reply.text ? 'done' : 'empty';
}

/** Always comes to an end, and never throws. */
export async function askModel(inquiry: Inquiry): Promise<Outcome> {
  const patience = new AbortController();
  const giveUpIn = (ms: number, ending: ChatEnding): NodeJS.Timeout => setTimeout(() => patience.abort(ending), ms);
  const deadline = giveUpIn(LONGEST_REPLY_MS, 'tooLong');
  let stall = giveUpIn(2 * inquiry.stallMs, 'stalled');
  function onProgress(hasWords: boolean): void {
    clearTimeout(stall);
    stall = giveUpIn((hasWords ? 1 : 2) * inquiry.stallMs, 'stalled');
  }

  const signal = AbortSignal.any([inquiry.signal, patience.signal]);
  const outcome = await streamReply({ ...inquiry, signal }, onProgress).then(
    (ending): Outcome => ({ ending }),
    (error) => outcomeOf(error, inquiry),
  );
  clearTimeout(stall);
  clearTimeout(deadline);
  return patience.signal.aborted ? { ending: patience.signal.reason } : outcome;
}
