import type { JSX } from 'preact';
import { SET_SETTING } from '../settings/protocol.ts';
import { changeSetting, FlagRow, LengthRow, TextRow, useSetting } from '../settings/rows.tsx';
import { askInTurn } from '../shell/calls.ts';
import { Card, Field, IconButton } from '../shell/controls.tsx';
import { TextBox } from '../shell/text-box.tsx';
import { say } from '../shell/words.ts';
import { WORDS } from './words.ts';

const KEY = 'chat.key';

/** The page is told only whether there is a key. */
function KeyRow(): JSX.Element {
  const isSet = useSetting(KEY)?.text === '(hidden)';
  return (
    <Field label={say(WORDS.key)} hint={say(WORDS.keyHint)}>
      {isSet && <IconButton icon="trash" label={say(WORDS.removeKey)} onClick={() => changeSetting(KEY, '')} />}
      <TextBox
        isSecret
        label={say(WORDS.key)}
        value=""
        placeholder={isSet ? say(WORDS.keyIsSet) : undefined}
        onSubmit={(text) => text && askInTurn(SET_SETTING, { key: KEY, text })}
      />
    </Field>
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
