// The messages of a session's page. The desktop words and wraps it, and the device holds little more than a screenful.
import { choice, flag, number, schema, text, type Values } from '../runtime/schema.ts';
import { LARGEST_INTEGER } from '../spec/limits.ts';
import { MAX_LINE_BYTES, MAX_PAGE_LINE_BYTES, PAGE_LINE_STYLES, SESSION_MARKS } from '../spec/notices.ts';
import { LINE_PART_BYTES } from './typing-messages.ts';

const LAST_PAGE_LINE = 0xff_ffff;

export const BROWSE_MESSAGE = schema(
  { maxBytes: 64 },
  {
    /** Counts the pages that have been opened. Each starts out empty, and takes only what bears its number. */
    visit: number('visit', { min: 0, max: LARGEST_INTEGER, default: 0 }),
    /** As its row names it, or 0 once the page is closed. */
    session: number('session', { min: 0, max: LARGEST_INTEGER, default: 0 }),
    top: number('top', { min: 0, max: LAST_PAGE_LINE, default: 0 }),
  },
);
export type BrowseMessage = Values<typeof BROWSE_MESSAGE>;

/** It follows the lines that it describes. */
export const SESSION_MESSAGE = schema(
  { maxBytes: 160 },
  {
    visit: number('visit', { min: 0, max: LARGEST_INTEGER, default: 0 }),
    /** As in a `row`, so that a `stop` cannot hit a later turn. */
    tag: number('tag', { min: 0, max: LARGEST_INTEGER, default: 0 }),
    mark: choice('mark', SESSION_MARKS, { otherwise: 'idle', default: 'idle' }),
    total: number('total', { min: 0, max: LAST_PAGE_LINE, default: 0 }),
    /** The line at which the reply begins. Those before it come and go. */
    replyAt: number('replyAt', { min: 0, max: LAST_PAGE_LINE, default: 0 }),
    offersPrompt: flag('prompt', { default: false }),
    offersStop: flag('stop', { default: false }),
    /** The length of the prompt that could not be delivered, whose parts have come in `kept`. */
    keptBytes: number('kept', { min: 0, max: MAX_LINE_BYTES, default: 0 }),
    isGone: flag('gone', { default: false }),
  },
);
export type SessionMessage = Values<typeof SESSION_MESSAGE>;

export const SESSION_LINE_MESSAGE = schema(
  { maxBytes: 672 },
  {
    visit: number('visit', { min: 0, max: LARGEST_INTEGER }),
    index: number('index', { min: 0, max: LAST_PAGE_LINE }),
    style: choice('style', PAGE_LINE_STYLES, { otherwise: 'plain', default: 'plain' }),
    text: text('text', { maxBytes: MAX_PAGE_LINE_BYTES }),
    /** A gauge that is this full stands before the text. */
    percent: number('percent', { min: 0, max: 100, outside: 'clamp', optional: true }),
  },
);
export type SessionLineMessage = Values<typeof SESSION_LINE_MESSAGE>;

export const KEPT_MESSAGE = schema(
  { maxBytes: 640 },
  {
    visit: number('visit', { min: 0, max: LARGEST_INTEGER }),
    /** How many bytes have come before it. */
    at: number('at', { min: 0, max: MAX_LINE_BYTES }),
    text: text('text', { maxBytes: LINE_PART_BYTES }),
  },
);
export type KeptMessage = Values<typeof KEPT_MESSAGE>;

export const STOP_MESSAGE = schema({ maxBytes: 24 }, { tag: number('tag', { min: 0, max: LARGEST_INTEGER }) });
export type StopMessage = Values<typeof STOP_MESSAGE>;
