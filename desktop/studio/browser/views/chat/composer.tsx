import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_QUESTION_LENGTH, STOP } from '../../../protocol/chat.ts';
import { send } from '../../client/calls.ts';
import { useStore } from '../../core/store.ts';
import { say } from '../../core/words.ts';
import { Button } from '../../widgets/controls.tsx';
import { isComposing } from '../../widgets/text-box.tsx';
import { draft, sendDraft, setDraft } from './draft.ts';
import { WORDS } from './words.ts';

const isTooLong = (text: string): boolean => [...text.trim()].length > MAX_QUESTION_LENGTH;

/** Send and Stop each have their own place, so that a double click on one never presses the other. */
export function Composer({ isBusy, onSend }: { isBusy: boolean; onSend(): void }): JSX.Element {
  const text = useStore(draft);
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => box.current?.focus(), []);

  function submit(): void {
    box.current?.focus();
    if (isBusy || draft.value.trim() === '' || isTooLong(draft.value)) return;
    sendDraft();
    onSend();
  }

  function stop(): void {
    box.current?.focus();
    send(STOP, {});
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event)) return;
    if (event.key === 'Escape' && isBusy) stop();
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    submit();
  }

  return (
    <div class="cluster composer">
      {isTooLong(text) && (
        <p class="trouble" role="alert">
          {say(WORDS.tooLong)(MAX_QUESTION_LENGTH)}
        </p>
      )}
      <textarea
        ref={box}
        rows={2}
        aria-label={say(WORDS.message)}
        placeholder={say(WORDS.keys)}
        value={text}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      {isBusy && <Button onClick={stop}>{say(WORDS.stop)}</Button>}
      <Button look="primary" disabled={isBusy} onClick={submit}>
        {say(WORDS.send)}
      </Button>
    </div>
  );
}
