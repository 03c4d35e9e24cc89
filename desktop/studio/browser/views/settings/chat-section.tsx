import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { TranslatedError } from '../../base/translated-error.ts';
import { changeSetting, FlagRow, LengthRow, submitSetting, TextRow, useSetting } from '../settings/rows.tsx';
import { Card, Field, IconButton } from '../shell/controls.tsx';
import { TextBox } from '../shell/text-box.tsx';
import { say } from '../shell/words.ts';
import { WORDS } from './words.ts';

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
