import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { post } from './server.ts';

export function SerialConsole({ output }: { output: string }): JSX.Element {
  const log = useRef<HTMLPreElement>(null);
  const [line, setLine] = useState('');
  useEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [output]);

  function send(event: Event): void {
    event.preventDefault();
    post('console', { line });
    setLine('');
  }

  return (
    <section class="panel console">
      <h2>Serial console</h2>
      <pre ref={log} role="log">
        {output}
      </pre>
      <form onSubmit={send}>
        <input
          aria-label="Console command"
          placeholder="help"
          autocomplete="off"
          spellcheck={false}
          maxLength={500}
          value={line}
          onInput={({ currentTarget }) => setLine(currentTarget.value)}
        />
      </form>
    </section>
  );
}
