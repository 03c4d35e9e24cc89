import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { SERIAL, TYPE_LINE } from '../../../protocol/cardputer.ts';
import { send } from '../../client/calls.ts';
import { useTopic } from '../../client/feed.ts';
import { say } from '../../core/words.ts';
import { Card } from '../../widgets/controls.tsx';
import { WORDS } from './words.ts';

export function SerialConsole(): JSX.Element {
  const output = useTopic(SERIAL);
  const log = useRef<HTMLPreElement>(null);
  const [line, setLine] = useState('');
  useEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [output]);

  function submit(event: Event): void {
    event.preventDefault();
    send(TYPE_LINE, { line });
    setLine('');
  }

  return (
    <Card title={say(WORDS.console)}>
      <pre class="console-log" ref={log} role="log">
        {output}
      </pre>
      <form class="console-line" onSubmit={submit}>
        <input
          aria-label={say(WORDS.command)}
          placeholder="help"
          autocomplete="off"
          spellcheck={false}
          maxLength={500}
          value={line}
          onInput={({ currentTarget }) => setLine(currentTarget.value)}
        />
      </form>
    </Card>
  );
}
