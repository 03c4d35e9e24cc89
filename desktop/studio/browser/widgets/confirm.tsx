import type { JSX } from 'preact';
import { Store, useStore } from '../core/store.ts';
import { say } from '../core/words.ts';
import { Button, IconButton } from './controls.tsx';

const KEEP = { en: 'Keep', zh: '保留' };

interface Question {
  title: string;
  detail: string;
  /** What the button that agrees says. */
  yes: string;
  onYes(): void;
}

const asked = new Store<Question | undefined>(undefined);

/** Asks before something is lost for good. */
export const confirmLoss = (question: Question): void => asked.set(question);

/** A bin that asks first. The question's title is its label. */
export function DeleteButton(question: Question): JSX.Element {
  return <IconButton icon="trash" label={question.title} onClick={() => confirmLoss(question)} />;
}

const showModally = (dialog: HTMLDialogElement | null): void => dialog?.showModal();

/** The second half of a double click on a bin must not answer the question that the first has raised. */
function ignoreDoubleClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

export function Confirmation(): JSX.Element | null {
  const question = useStore(asked);
  if (!question) return null;
  return (
    <dialog class="confirmation" ref={showModally} aria-label={question.title} onClose={() => asked.set(undefined)}>
      <h2>{question.title}</h2>
      <p>{question.detail}</p>
      <form method="dialog" class="cluster" onClickCapture={ignoreDoubleClick}>
        <Button type="submit">{say(KEEP)}</Button>
        <Button type="submit" look="primary" onClick={question.onYes}>
          {question.yes}
        </Button>
      </form>
    </dialog>
  );
}
