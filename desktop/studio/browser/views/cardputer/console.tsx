import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { send } from '../shell/calls.ts';
import { Card } from '../shell/controls.tsx';
import { useNews } from '../shell/news.ts';
import { say } from '../shell/words.ts';
import { SERIAL, TYPE_LINE } from './protocol.ts';
import { WORDS } from './words.ts';

export function SerialConsole(): JSX.Element {
  const output = useNews(SERIAL);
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
