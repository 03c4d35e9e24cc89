// The messages by which the device shows requests, sessions and growth, and answers.
import { choice, flag, number, schema, text, type Values } from '../runtime/schema.ts';
import { MAX_NAME_BYTES } from './characters.ts';
import { LARGEST_INTEGER } from './limits.ts';

/** A key or a click this soon after a question has appeared, or a row has moved, was meant for something else. */
export const CARD_GUARD_MS = 400;

/** The most of a card's text that the device can hold. The text is a title, a line feed and a body. */
export const MAX_CARD_BYTES = 6144;
export const MAX_GROWTH_BYTES = 1024;
export const MAX_LISTED_SESSIONS = 24;

export const NO_CARD = 0;

/** The first request that the device has not put off, or else the first. Its text follows in `text` messages, unless the id is that of the last one. */
export const CARD_MESSAGE = schema(
  { maxBytes: 112 },
  {
    id: number('id', { min: 0, max: LARGEST_INTEGER }),
    bytes: number('bytes', { min: 0, max: MAX_CARD_BYTES, default: 0 }),
    /** False if the text had to be cut, in which case it can only be refused. */
    isWhole: flag('whole', { default: false }),
    /** The text ends with a rule for the rest of the session. */
    offersRule: flag('rule', { default: false }),
    /** How many more requests are queued, and how many sessions beside theirs want attention. */
    others: number('others', { min: 0, max: 999, outside: 'clamp', default: 0 }),
    /** It begins as a banner, since its owner has put it off before. */
    isPutOff: flag('later', { default: false }),
  },
);
export type CardMessage = Values<typeof CARD_MESSAGE>;

/** The owner has put off all the requests so far, or has opened them again. */
export const LATER_MESSAGE = schema({ maxBytes: 24 }, { isPutOff: flag('later', { default: true }) });
export type LaterMessage = Values<typeof LATER_MESSAGE>;

export const ANSWERS = ['allow', 'always', 'deny'] as const;
export type Answer = (typeof ANSWERS)[number];

export const ANSWER_MESSAGE = schema(
  { maxBytes: 64 },
  {
    id: number('id', { min: 0, max: LARGEST_INTEGER }),
    answer: choice('answer', ANSWERS, {}),
    /** Of the very text that the device showed. */
    checksum: number('checksum', { min: 0, max: LARGEST_INTEGER }),
  },
);
export type AnswerMessage = Values<typeof ANSWER_MESSAGE>;

/** The ledger as a card. Its text follows in `text` messages. */
export const GROWTH_MESSAGE = schema({ maxBytes: 16 }, { bytes: number('bytes', { min: 0, max: MAX_GROWTH_BYTES }) });
export type GrowthMessage = Values<typeof GROWTH_MESSAGE>;

/** The most urgent first. `failed` and `done` are idle sessions whose last turn nobody has looked at. */
export const SESSION_MARKS = ['waiting', 'failed', 'done', 'running', 'idle'] as const;
export type SessionMark = (typeof SESSION_MARKS)[number];

export const MAX_SUFFIX_BYTES = 5;
export const MAX_AGENT_BYTES = 12;
export const LONGEST_AGE_S = 99 * 86_400;

/** One row of the list, and how many sessions there are. */
export const ROW_MESSAGE = schema(
  { maxBytes: 576 },
  {
    total: number('total', { min: 0, max: 9999, outside: 'clamp' }),
    index: number('index', { min: 0, max: MAX_LISTED_SESSIONS - 1, default: 0 }),
    /** Names this session as it is now, so that a dismissal cannot hit a later turn. */
    tag: number('tag', { min: 0, max: LARGEST_INTEGER, default: 0 }),
    name: text('name', { maxBytes: MAX_NAME_BYTES, default: '' }),
    suffix: text('suffix', { maxBytes: MAX_SUFFIX_BYTES, default: '' }),
    agent: text('agent', { maxBytes: MAX_AGENT_BYTES, default: '' }),
    mark: choice('mark', SESSION_MARKS, { otherwise: 'idle', default: 'idle' }),
    ageS: number('ageS', { min: 0, max: LONGEST_AGE_S, outside: 'clamp', default: 0 }),
    /** How many of all the sessions want attention. */
    wanting: number('wanting', { min: 0, max: 9999, outside: 'clamp', default: 0 }),
  },
);
export type RowMessage = Values<typeof ROW_MESSAGE>;

export const DISMISS_MESSAGE = schema({ maxBytes: 24 }, { tag: number('tag', { min: 0, max: LARGEST_INTEGER }) });
export type DismissMessage = Values<typeof DISMISS_MESSAGE>;

/** Whether a session stays in sight without being asked for. */
export function wantsAttention(mark: SessionMark): boolean {
  return mark !== 'running' && mark !== 'idle';
}
