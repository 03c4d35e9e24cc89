import type { Home } from '../../base/store/home.ts';
import { SettingsGroup } from '../../base/store/settings-group.ts';
import { TranslatedError } from '../../base/translated-error.ts';
import { CHAT_SETTINGS_FIELDS, decodeChatSettings } from '../../generated/chat-settings.ts';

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
    throw new TranslatedError({
      en: 'chat.url takes an http or https address, such as http://127.0.0.1:11434/v1.',
      zh: 'chat.url必须以 http 或 https 开头，例如 http://127.0.0.1:11434/v1。',
    });
  if (url.username || url.password)
    throw new TranslatedError(
      {
        en: 'chat.url takes no name or password. Enter that as the API key.',
        zh: 'chat.url不能包含用户名或密码，请把密钥填在“API 密钥”里。',
      },
      'chat.url takes no name or password. Put the key in chat.key.',
    );
  const base = url.pathname.replace(/\/+$/, '') || '/v1';
  url.pathname = base.endsWith(COMPLETIONS) ? base : base + COMPLETIONS;
  return url;
}

/** A text as it is stored, without the white space that pasting brings. Throws if it cannot work. */
export function checkedChatText(key: string, typed: string): string {
  const text = typed.trim();
  if (key === 'chat.url' && text) endpointOf(text);
  if (key === 'chat.key' && /[^!-~]/.test(text))
    throw new TranslatedError({
      en: 'chat.key takes only ASCII, with no spaces.',
      zh: 'chat.key只能包含英文字母、数字和半角符号，不能有空格。',
    });
  if (/["\\\p{Cc}]/u.test(text))
    throw new TranslatedError({
      en: `${key} takes no quotes, backslashes or control characters.`,
      zh: `${key}不能包含引号、反斜杠或控制字符。`,
    });
  return text;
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
