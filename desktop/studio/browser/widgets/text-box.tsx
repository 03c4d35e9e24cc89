import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { TranslatedError } from '../../../base/translated-error.ts';
import { explain } from '../core/refusals.ts';
import { Button } from './controls.tsx';
import { showError } from './toasts.tsx';

interface TextBoxProps {
  label: string;
  /** What is stored. A box that has it also submits when it is left. One that has none is emptied once it has submitted. */
  value?: string;
  /** What a button beside the box says. Such a box submits no empty text. */
  action?: string;
  placeholder?: string;
  isSecret?: boolean;
  /** Gets the text trimmed. What it throws shows under the box, and the text stays. It also stays if the answer is `false`. */
  onSubmit(text: string): unknown;
}

/** One state of what the user has typed. */
interface Draft {
  text: string;
  isSubmitted?: boolean;
  fault?: Error;
}

/** An input method uses Enter and Esc itself. Safari tells that only by the key's code. */
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;

/** Unless it is being typed in, it shows the stored value, or a text with the reason why that was refused. Esc goes back. */
export function TextBox({ label, value, action, placeholder, isSecret, onSubmit }: TextBoxProps): JSX.Element {
  const [draft, setDraft] = useState<Draft>();
  const input = useRef<HTMLInputElement>(null);
  const faultId = useId();
  const text = draft?.text ?? value ?? '';
  const isBlocked = action !== undefined && text.trim() === '';

  async function submit(): Promise<void> {
    if (isBlocked || draft?.isSubmitted) return;
    const submitted: Draft = { text, isSubmitted: true };
    // What has been typed meanwhile is left alone.
    const settle = (next?: Draft): void => setDraft((now) => (now === submitted ? next : now));
    setDraft(submitted);
    try {
      settle((await onSubmit(text.trim())) === false ? { text } : undefined);
    } catch (fault) {
      if (input.current) settle({ text, fault: fault as Error });
      else showError(`${label}\n${explain(fault as Error)}`);
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event)) return;
    if (event.key === 'Enter') {
      // A question that opens now must not take this same key as its answer.
      event.preventDefault();
      submit();
    }
    if (event.key === 'Escape' && draft) {
      event.stopPropagation();
      setDraft(undefined);
    }
  }

  return (
    <div class="text-box">
      <input
        ref={input}
        {...(isSecret ? { type: 'password' } : { type: 'text' })}
        aria-label={label}
        aria-invalid={draft?.fault !== undefined}
        aria-describedby={draft?.fault && faultId}
        autocomplete="off"
        spellcheck={false}
        placeholder={placeholder}
        value={text}
        onInput={({ currentTarget }) =>
          setDraft(currentTarget.value === (value ?? '') ? undefined : { text: currentTarget.value })
        }
        onKeyDown={onKeyDown}
        onBlur={() => value !== undefined && draft && !draft.fault && submit()}
      />
      {action && (
        <Button disabled={isBlocked} onClick={submit}>
          {action}
        </Button>
      )}
      {draft?.fault && (
        <p id={faultId} role="alert">
          {explain(draft.fault)}
        </p>
      )}
    </div>
  );
}

/** For an `onSubmit`. */
export function requireShortName(name: string, most: number): void {
  if (name.length <= most) return;
  throw new TranslatedError({ en: `A name has at most ${most} characters.`, zh: `名字最多 ${most} 个字符。` });
}
