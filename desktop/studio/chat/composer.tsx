import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ask, send } from '../shell/calls.ts';
import { Button } from '../shell/controls.tsx';
import { Store, useStore } from '../shell/store.ts';
import { complain } from '../shell/toasts.tsx';
import { say } from '../shell/words.ts';
import { MAX_QUESTION_LENGTH, SAY, STOP } from './protocol.ts';
import { WORDS } from './words.ts';

/** It outlasts a visit to another view. */
const draft = new Store('');

const isTooLong = (text: string): boolean => text.trim().length > MAX_QUESTION_LENGTH;

/** As on the device, the text comes back unless its reply is whole. */
async function sendDraft(): Promise<void> {
  const text = draft.value.trim();
  if (!text || isTooLong(text)) return;
  draft.set('');
  const outcome = await ask(SAY, { text }).catch(({ message }: Error) => complain(message));
  if (outcome?.ending !== 'done') draft.set([text, draft.value].filter(Boolean).join('\n'));
}

export function Composer({ isBusy }: { isBusy: boolean }): JSX.Element {
  const text = useStore(draft);
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => box.current?.focus(), []);
  const stop = (): unknown => send(STOP, {});

  function onKeyDown(event: KeyboardEvent): void {
    // An input method uses both keys itself. Safari tells that only by the key's code.
    if (event.isComposing || event.keyCode === 229) return;
    if (event.key === 'Escape' && isBusy) stop();
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    if (!isBusy) sendDraft();
  }

  return (
    <div class="composer">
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
        onInput={({ currentTarget }) => draft.set(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <Button look={isBusy ? undefined : 'primary'} onClick={isBusy ? stop : sendDraft}>
        {say(isBusy ? WORDS.stop : WORDS.send)}
      </Button>
    </div>
  );
}
