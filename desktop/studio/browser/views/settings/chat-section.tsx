import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { TranslatedError } from '../../../../base/translated-error.ts';
import { say, type Words } from '../../core/words.ts';
import { changeSetting, submitSetting, useSetting } from '../../state/settings.ts';
import { Card, Field, IconButton } from '../../widgets/controls.tsx';
import { TextBox } from '../../widgets/text-box.tsx';
import { FlagRow, LengthRow, TextRow } from './rows.tsx';

const WORDS = {
  title: { en: 'Chat', zh: '聊天' },
  url: { en: 'Address', zh: '地址' },
  urlHint: { en: 'Any OpenAI-compatible server', zh: '任何兼容 OpenAI 的服务' },
  model: { en: 'Model', zh: '模型' },
  key: { en: 'API key', zh: 'API 密钥' },
  keyHint: { en: 'Sent only to that address', zh: '只会发送到上面的地址' },
  keyIsSet: { en: 'Saved, and never shown', zh: '已保存，不会显示' },
  noKey: { en: 'That is no key.', zh: '这不是密钥。' },
  noNewKey: {
    en: 'That is no key, so the saved one stays. The button beside this box removes it.',
    zh: '这不是密钥，已保存的密钥保持不变。要删除它，请用旁边的按钮。',
  },
  removeKey: { en: 'Remove the key', zh: '删除密钥' },
  tell: { en: 'Tell it about the sessions', zh: '告诉它会话的状态' },
  tellHint: { en: 'Names and status, never commands', zh: '只有名称和状态，不含命令' },
  stall: { en: 'Give up after a silence of', zh: '多久没有响应就放弃' },
} satisfies Words;

const KEY = 'chat.key';

/** What stands in the box, whether or not it is stored. */
function shownAddress(): string {
  return document.querySelector<HTMLInputElement>('[data-setting="chat.url"] input')?.value.trim() ?? '';
}

/** The page is told only whether there is a key. A new one names the address that showed when its typing began. */
function KeyRow(): JSX.Element | null {
  const setting = useSetting(KEY);
  const meantFor = useRef<string | undefined>(undefined);
  if (!setting) return null;
  const isSet = setting.text === '(hidden)';

  function noteAddress({ target }: Event): void {
    meantFor.current = (target as HTMLInputElement).value ? (meantFor.current ?? shownAddress()) : undefined;
  }

  function submit(key: string): Promise<unknown> {
    const address = meantFor.current ?? shownAddress();
    meantFor.current = undefined;
    if (key === '') throw new TranslatedError(isSet ? WORDS.noNewKey : WORDS.noKey);
    return submitSetting(KEY, WORDS.key, key, address);
  }

  return (
    <div onInput={noteAddress}>
      <Field label={say(WORDS.key)} hint={say(WORDS.keyHint)}>
        {isSet && <IconButton icon="trash" label={say(WORDS.removeKey)} onClick={() => changeSetting(KEY, '')} />}
        <TextBox
          isSecret
          label={say(WORDS.key)}
          value=""
          placeholder={isSet ? say(WORDS.keyIsSet) : undefined}
          onSubmit={submit}
        />
      </Field>
    </div>
  );
}

export function ChatSection(): JSX.Element {
  return (
    <Card title={say(WORDS.title)}>
      <TextRow name="chat.url" label={WORDS.url} hint={WORDS.urlHint} placeholder="http://127.0.0.1:11434/v1" />
      <TextRow name="chat.model" label={WORDS.model} />
      <KeyRow />
      <FlagRow name="chat.tellSessions" label={WORDS.tell} hint={WORDS.tellHint} />
      <LengthRow name="chat.stallMs" label={WORDS.stall} />
    </Card>
  );
}
