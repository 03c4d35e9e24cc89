// The messages by which the device shows requests, sessions and growth, and answers.
import { choice, flag, number, schema, text, type Values } from '../runtime/schema.ts';
import { MAX_NAME_BYTES } from '../spec/characters.ts';
import { LARGEST_INTEGER } from '../spec/limits.ts';
import {
  ANSWERS,
  LONGEST_AGE_S,
  MAX_AGENT_BYTES,
  MAX_CARD_BYTES,
  MAX_CHOICES,
  MAX_GROWTH_BYTES,
  MAX_LISTED_SESSIONS,
  MAX_ROW_NOTE_BYTES,
  MAX_SUFFIX_BYTES,
  MAX_TOAST_BYTES,
  NO_CARD,
  NO_SESSION,
  REQUEST_KINDS,
  SESSION_MARKS,
} from '../spec/notices.ts';

/** The request that the device is to show. Its text follows in `text` messages, unless the id is that of the last one. */
export const CARD_MESSAGE = schema(
  { maxBytes: 240 },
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
    kind: choice('kind', REQUEST_KINDS, { default: 'permission' }),
    optionCount: number('options', { min: 0, max: MAX_CHOICES, default: 0 }),
    isMultiple: flag('multiple', { default: false }),
    /** A reason, feedback on a plan, or the owner's own answer to a question. */
    offersTyping: flag('typing', { default: false }),
    offersStop: flag('stop', { default: false }),
    /** There is another request to go to. */
    offersNext: flag('next', { default: false }),
    /** The session that asks, as its row names it. */
    session: number('session', { min: 0, max: LARGEST_INTEGER, default: 0 }),
  },
);
export type CardMessage = Values<typeof CARD_MESSAGE>;

/** It takes the card away. */
export const NO_REQUEST: CardMessage = {
  id: NO_CARD,
  bytes: 0,
  isWhole: false,
  offersRule: false,
  others: 0,
  isPutOff: false,
  kind: 'permission',
  optionCount: 0,
  isMultiple: false,
  offersTyping: false,
  offersStop: false,
  offersNext: false,
  session: NO_SESSION,
};

/** The owner has put off all the requests so far, or has opened them again. */
export const LATER_MESSAGE = schema({ maxBytes: 24 }, { isPutOff: flag('later', { default: true }) });
export type LaterMessage = Values<typeof LATER_MESSAGE>;

/** Asks for the request after this one. */
export const NEXT_MESSAGE = schema({ maxBytes: 24 }, { id: number('id', { min: 0, max: LARGEST_INTEGER }) });
export type NextMessage = Values<typeof NEXT_MESSAGE>;

export const ALL_CHOICES = (1 << MAX_CHOICES) - 1;

export const ANSWER_MESSAGE = schema(
  { maxBytes: 96 },
  {
    id: number('id', { min: 0, max: LARGEST_INTEGER }),
    answer: choice('answer', ANSWERS, {}),
    /** Of the very text that the device showed. */
    checksum: number('checksum', { min: 0, max: LARGEST_INTEGER }),
    /** With `deny`: the turn is to end too. */
    stops: flag('stop', { default: false }),
    /** With `allow`, for a question: a bit for each option, from the lowest. */
    chosen: number('chosen', { min: 0, max: ALL_CHOICES, default: 0 }),
  },
);
export type AnswerMessage = Values<typeof ANSWER_MESSAGE>;

/** The ledger as a card. Its text follows in `text` messages. */
export const GROWTH_MESSAGE = schema({ maxBytes: 16 }, { bytes: number('bytes', { min: 0, max: MAX_GROWTH_BYTES }) });
export type GrowthMessage = Values<typeof GROWTH_MESSAGE>;

/** One row of the list, and how many sessions there are. */
export const ROW_MESSAGE = schema(
  { maxBytes: 1288 },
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
    /** Names this session whatever it does. A desktop that has no pages leaves it out. */
    session: number('session', { min: 0, max: LARGEST_INTEGER, default: 0 }),
    title: text('title', { maxBytes: MAX_ROW_NOTE_BYTES, default: '' }),
    detail: text('detail', { maxBytes: MAX_ROW_NOTE_BYTES, default: '' }),
  },
);
export type RowMessage = Values<typeof ROW_MESSAGE>;

export const DISMISS_MESSAGE = schema({ maxBytes: 24 }, { tag: number('tag', { min: 0, max: LARGEST_INTEGER }) });
export type DismissMessage = Values<typeof DISMISS_MESSAGE>;

/** With no session, it asks for the most urgent. */
export const JUMP_MESSAGE = schema(
  { maxBytes: 24 },
  { session: number('session', { min: 0, max: LARGEST_INTEGER, default: 0 }) },
);
export type JumpMessage = Values<typeof JUMP_MESSAGE>;

/** One line about something that has gone wrong, in the owner's language. */
export const TOAST_MESSAGE = schema(
  { maxBytes: 608 },
  {
    text: text('text', { maxBytes: MAX_TOAST_BYTES }),
    /** Until a key is pressed, since the owner may be away. */
    stays: flag('stays', { default: false }),
  },
);
export type ToastMessage = Values<typeof TOAST_MESSAGE>;
