// One request to the model.
import OpenAI from 'openai';
import type { ChatEnding } from '../../../shared/spec/chat.ts';
import type { Outcome } from './conversation.ts';
import { CUTS, outcomeOf } from './failures.ts';
import type { PromptMessage } from './prompt.ts';
import { ReasoningFilter } from './reasoning.ts';
import type { ModelSettings } from './settings.ts';
import { cutErrorBody, type StreamWatcher, watchEvents } from './watch-body.ts';

export const MAX_REPLY_LENGTH = 64_000;
/** These two are for a model that reasons without end. */
const MAX_LENGTH_WITH_REASONING = 1_000_000;
const LONGEST_REPLY_MS = 15 * 60_000;

export interface Inquiry extends ModelSettings {
  endpoint: URL;
  messages: PromptMessage[];
  signal: AbortSignal;
  /** Gets all of the reply so far, whenever that changes. */
  onText(text: string): void;
}

/** The address and the headers are ours alone, so no `OPENAI_` variable can add to them and no redirect can move them. */
function clientFor({ endpoint, key }: Inquiry, watcher: StreamWatcher): OpenAI {
  const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) };
  return new OpenAI({
    baseURL: endpoint.origin,
    apiKey: 'unused',
    maxRetries: 0,
    timeout: LONGEST_REPLY_MS,
    logLevel: 'off',
    async fetch(_, request) {
      const response = await fetch(endpoint, { ...request, headers, redirect: 'manual' });
      return new Response(response.body?.pipeThrough(response.ok ? watchEvents(watcher) : cutErrorBody()), response);
    },
  });
}

/** Mistral sends a list of parts, and its reasoning is one of them. */
function textOf(content: unknown): string {
  if (Array.isArray(content)) return content.map((part) => (part?.type === 'text' ? textOf(part.text) : '')).join('');
  return typeof content === 'string' ? content : '';
}

/** `onProgress` is called for every piece, hidden ones too, and for a sign of life before the first word. */
async function streamReply(inquiry: Inquiry, onProgress: (hasWords: boolean) => void): Promise<ChatEnding> {
  const { model, messages, signal, onText } = inquiry;
  const reply = new ReasoningFilter();
  let [isWhole, hasBegun, length] = [false, false, 0];
  const client = clientFor(inquiry, {
    onComment() {
      hasBegun = true;
      if (!reply.text) onProgress(false);
    },
    onDone() {
      isWhole = true;
    },
  });

  for await (const chunk of await client.chat.completions.create({ model, messages, stream: true }, { signal })) {
    // `reasoning` and `reasoning_content` lie beside `content`, and are never read.
    const choice = chunk.choices?.[0];
    const piece = textOf(choice?.delta?.content) || textOf(choice?.delta?.refusal);
    const before = reply.text;
    hasBegun = true;
    length += piece.length;
    reply.add(piece);
    onProgress(reply.text !== '');
    if (reply.text !== before) onText(reply.text.slice(0, MAX_REPLY_LENGTH));
    if (reply.text.length > MAX_REPLY_LENGTH || length > MAX_LENGTH_WITH_REASONING) return 'tooLong';
    if (!choice?.finish_reason) continue;
    const cut = CUTS.get(choice.finish_reason);
    if (cut) return cut;
    isWhole = true;
    break;
  }
  if (!isWhole) return hasBegun ? 'broken' : 'garbled';
  reply.finish();
  onText(reply.text.slice(0, MAX_REPLY_LENGTH));
  if (reply.text.length > MAX_REPLY_LENGTH) return 'tooLong';
  return reply.text ? 'done' : 'empty';
}

/** Always comes to an end, and never throws. */
export async function askModel(inquiry: Inquiry): Promise<Outcome> {
  const patience = new AbortController();
  let hasWords = false;
  const deadline = setTimeout(() => patience.abort(hasWords ? 'tooLong' : 'stalled'), LONGEST_REPLY_MS);
  const awaitMore = (): NodeJS.Timeout =>
    setTimeout(() => patience.abort('stalled'), (hasWords ? 1 : 2) * inquiry.stallMs);
  let stall = awaitMore();
  function onProgress(hasWordsNow: boolean): void {
    hasWords = hasWordsNow;
    clearTimeout(stall);
    stall = awaitMore();
  }

  const signal = AbortSignal.any([inquiry.signal, patience.signal]);
  const outcome = await streamReply({ ...inquiry, signal }, onProgress).then(
    (ending): Outcome => ({ ending }),
    (error) => outcomeOf(error, inquiry.model !== ''),
  );
  clearTimeout(stall);
  clearTimeout(deadline);
  return patience.signal.aborted ? { ending: patience.signal.reason } : outcome;
}
