// Generated from shared/ by `npm run gen`. Do not edit.
import type { Text } from '../../shared/runtime/text.ts';
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

/** Whom the pet asks for its replies. Only the desktop stores it. */
export interface ChatSettings {
  /** The address of an OpenAI-compatible server, with or without `/chat/completions`. Nothing is sent until it is set. */
  url: Text<300>;
  /** The model's name on that server. */
  model: Text<200>;
  /** The API key, if the server wants one. */
  key: Text<700>;
  /** Whether the model is told the name, agent, status and age of each session. */
  tellsSessions: boolean;
  /** A reply that is silent for this long has stalled. Its first word may take twice as long. */
  stallMs: number;
}

export const CHAT_SETTINGS_LONGEST_BYTES = 1293;

export const CHAT_SETTINGS_FIELDS: readonly WireField<ChatSettings>[] = [
  { name: "url", kind: "text", key: "chat.url", maxBytes: 300, plain: true, default: "" },
  { name: "model", kind: "text", key: "chat.model", maxBytes: 200, plain: true, default: "" },
  { name: "key", kind: "text", key: "chat.key", maxBytes: 700, plain: true, default: "", secret: true },
  { name: "tellsSessions", kind: "flag", key: "chat.tellSessions", default: true },
  { name: "stallMs", kind: "number", key: "chat.stallMs", min: 100, max: 300000, default: 30000 },
];

export function encodeChatSettings(record: ChatSettings): string {
  return encode(CHAT_SETTINGS_FIELDS, record);
}

export function decodeChatSettings(bytes: Uint8Array): Decoded<ChatSettings> {
  return decode(CHAT_SETTINGS_FIELDS, bytes);
}
