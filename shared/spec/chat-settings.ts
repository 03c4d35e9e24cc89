import { flag, number, schema, text, type Values } from '../runtime/schema.ts';

/** Whom the pet asks for its replies. Only the desktop stores it. */
export const CHAT_SETTINGS = schema(
  { maxBytes: 1400 },
  {
    /** The address of an OpenAI-compatible server, with or without `/chat/completions`. Nothing is sent until it is set. */
    url: text('chat.url', { maxBytes: 300, plain: true, default: '' }),
    /** The model's name on that server. */
    model: text('chat.model', { maxBytes: 200, plain: true, default: '' }),
    /** The API key, if the server wants one. */
    key: text('chat.key', { maxBytes: 700, plain: true, default: '', secret: true }),
    /** Whether the model is told the name, agent, status and age of each session. */
    tellsSessions: flag('chat.tellSessions', { default: true }),
    /** A reply that is silent for this long has stalled. Its first word may take twice as long. */
    stallMs: number('chat.stallMs', { min: 100, max: 300_000, default: 30_000 }),
  },
);
export type ChatSettings = Values<typeof CHAT_SETTINGS>;
