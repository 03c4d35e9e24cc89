// Why a request failed. Nothing that a server or the library says of it is passed on: that may quote the key.
import { APIConnectionError, APIError } from 'openai';
import type { ChatEnding } from '../../../shared/spec/chat.ts';
import type { Outcome } from './conversation.ts';
import { EventTooLargeError } from './watch-body.ts';

/** The reasons for finishing that leave a reply cut. */
export const CUTS = new Map<string, ChatEnding>([
  ['length', 'tooLong'],
  ['model_length', 'tooLong'],
  ['content_filter', 'flagged'],
  ['error', 'broken'],
  ['aborted', 'broken'],
  ['insufficient_system_resource', 'broken'],
]);

const BY_STATUS: Record<number, ChatEnding> = {
  401: 'unauthorized',
  402: 'noCredit',
  403: 'unauthorized',
  404: 'notFound',
  429: 'rateLimited',
};

/** A cause that a server names says more than its status. */
const BY_NAME = new Map<unknown, ChatEnding>([
  ['insufficient_quota', 'noCredit'],
  ['rate_limit_exceeded', 'rateLimited'],
  ['content_filter', 'flagged'],
  ['content_policy_violation', 'flagged'],
]);

/** OpenRouter adds `metadata`: `reasons` from a moderator, and `patterns` from a guardrail. */
interface ErrorBody {
  code?: unknown;
  metadata?: { error_type?: unknown; reasons?: unknown; patterns?: unknown };
}

function namedEnding({ code, metadata }: ErrorBody): ChatEnding | undefined {
  if (metadata?.reasons || metadata?.patterns) return 'flagged';
  return BY_NAME.get(metadata?.error_type ?? code);
}

export function outcomeOf(error: unknown, hasModel: boolean): Outcome {
  if (error instanceof APIConnectionError) return { ending: 'unreachable' };
  if (error instanceof EventTooLargeError) return { ending: 'tooLong' };
  if (error instanceof SyntaxError) return { ending: 'garbled' };
  if (!(error instanceof APIError)) return { ending: 'broken' };
  const body: ErrorBody = error.error ?? {};
  const named = namedEnding(body);
  if (!error.status) {
    // Once the stream has begun, the status comes as the error's code.
    const status = /^[45]\d\d$/.test(String(body.code)) ? Number(body.code) : undefined;
    return { ending: named ?? BY_STATUS[status ?? 0] ?? 'broken', status };
  }
  // A server with one model needs no name, so this is known only now.
  if (!named && !hasModel && [400, 404, 422].includes(error.status)) return { ending: 'noModel' };
  return { ending: named ?? BY_STATUS[error.status] ?? 'refused', status: error.status };
}
