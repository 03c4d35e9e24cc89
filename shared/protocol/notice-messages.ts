// The messages by which the device shows requests, sessions and growth, and answers.
import { choice, flag, number, schema, text, type Values } from '../runtime/schema.ts';
import { MAX_NAME_BYTES } from '../spec/characters.ts';
import { LARGEST_INTEGER } from '../spec/limits.ts';
import {
  ANSWERS,
  LONGEST_AGE_S,
  MAX_AGENT_BYTES,
  MAX_CARD_BYTES,
  MAX_GROWTH_BYTES,
  MAX_LISTED_SESSIONS,
  MAX_SUFFIX_BYTES,
  SESSION_MARKS,
} from '../spec/notices.ts';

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
