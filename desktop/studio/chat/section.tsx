import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { changeSetting, FlagRow, LengthRow, TextRow, useSetting } from '../settings/rows.tsx';
import { Card, Field, IconButton, TextBox } from '../shell/controls.tsx';
import { say } from '../shell/words.ts';
import { WORDS } from './words.ts';

const KEY = 'chat.key';

/** The page is told only whether there is a key. Each change gets a new box, so what was typed does not stay. */
function KeyRow(): JSX.Element {
  const isSet = useSetting(KEY)?.text === '(hidden)';
  const [changes, setChanges] = useState(0);
  const change = (key: string): unknown => changeSetting(KEY, key).then(() => setChanges(changes + 1));
  return (
    <Field label={say(WORDS.key)} hint={say(WORDS.keyHint)}>
      {isSet && <IconButton icon="trash" label={say(WORDS.removeKey)} onClick={() => change('')} />}
      <TextBox
        key={changes}
        isSecret
        label={say(WORDS.key)}
        value=""
        placeholder={isSet ? say(WORDS.keyIsSet) : undefined}
        onChange={change}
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
