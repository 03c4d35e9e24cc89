import type { JSX } from 'preact';
import { IconButton } from './controls.tsx';
import { Store, useStore } from './store.ts';
import { say, type Words } from './words.ts';

const WORDS = {
  close: { en: 'Close', zh: '关闭' },
  failed: { en: 'That did not work', zh: '没有成功' },
} satisfies Words;

const SHOWN_MS = 5000;
const MOST_SHOWN = 3;

interface Toast {
  text: string;
  isFault: boolean;
}

const toasts = new Store<Toast[]>([]);
const remove = (toast: Toast): void => toasts.set(toasts.value.filter((each) => each !== toast));

addEventListener('keydown', ({ key }) => key === 'Escape' && toasts.set([]));

function show(toast: Toast): void {
  toasts.set([...toasts.value.filter(({ text }) => text !== toast.text), toast].slice(-MOST_SHOWN));
  if (!toast.isFault) setTimeout(() => remove(toast), SHOWN_MS);
}

/** Good news, which goes away by itself. */
export function tell(text: string): void {
  show({ text, isFault: false });
}

/** A fault, which stays until it is closed. */
export function complain(text: string): void {
  show({ text, isFault: true });
}

export function Toasts(): JSX.Element {
  return (
    <div class="toasts" aria-live="polite">
      {useStore(toasts).map((toast) => (
        <div key={toast.text} class="toast" role={toast.isFault ? 'alert' : 'status'}>
          <p>
            {toast.isFault && <b>{say(WORDS.failed)}</b>}
            {toast.text}
          </p>
          <IconButton icon="close" label={say(WORDS.close)} onClick={() => remove(toast)} />
        </div>
      ))}
    </div>
  );
}
