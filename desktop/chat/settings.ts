import { CHAT_SETTINGS_FIELDS, decodeChatSettings } from '../generated/chat-settings.ts';
import type { Home } from '../store/home.ts';
import { SettingsGroup } from '../store/settings-group.ts';

export const CHAT_GROUP = new SettingsGroup('chat.json', CHAT_SETTINGS_FIELDS, decodeChatSettings);

const COMPLETIONS = '/chat/completions';

export interface ModelSettings {
  /** Missing until the owner has set one. */
  endpoint?: URL;
  model: string;
  key: string;
  tellsSessions: boolean;
  stallMs: number;
}

/** Makers' manuals give a bare host, a base address or the whole endpoint. */
export function endpointOf(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new Error('chat.url takes an http or https address, such as http://127.0.0.1:11434/v1.');
  if (url.username || url.password) throw new Error('chat.url takes no name or password. Put the key in chat.key.');
  const base = url.pathname.replace(/\/+$/, '') || '/v1';
  url.pathname = base.endsWith(COMPLETIONS) ? base : base + COMPLETIONS;
  return url;
}

/** A text as it is stored, without the white space that pasting brings. Throws if it cannot work. */
export function checkedChatText(key: string, typed: string): string {
  const text = typed.trim();
  if (key === 'chat.url' && text) endpointOf(text);
  if (key === 'chat.key' && /[^!-~]/.test(text)) throw new Error('chat.key takes only ASCII, with no spaces.');
  if (/["\\\p{Cc}]/u.test(text)) throw new Error(`${key} takes no quotes, backslashes or control characters.`);
  return text;
}

const originOf = (address: string): string => (URL.canParse(address) ? new URL(address).origin : '');

/** A key belongs to one server. Whoever may change the address must not be able to send it to another. */
export function refuseToMoveKey(home: Home, address: string): void {
  const { url, key } = CHAT_GROUP.read(home);
  const origin = originOf(url.toString());
  if (key.toString() && origin && origin !== originOf(address))
    throw new Error(`The API key is for ${origin}. Empty chat.key first, so that it goes to no other server.`);
}

export function readModelSettings(home: Home): ModelSettings {
  const { url, model, key, ...rest } = CHAT_GROUP.read(home);
  const address = url.toString().trim();
  return {
    ...rest,
    endpoint: address ? endpointOf(address) : undefined,
    model: model.toString().trim(),
    key: checkedChatText('chat.key', key.toString()),
  };
}
