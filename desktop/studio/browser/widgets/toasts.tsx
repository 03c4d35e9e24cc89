import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { explain } from '../core/refusals.ts';
import { Store, useStore } from '../core/store.ts';
import { say, type Words } from '../core/words.ts';
import { Button, IconButton } from './controls.tsx';

const WORDS = {
  close: { en: 'Close', zh: '关闭' },
  closeAll: { en: (count: number) => `Close all ${count}`, zh: (count: number) => `全部关闭（${count} 条）` },
  failed: { en: 'That did not work', zh: '没有成功' },
} satisfies Words;

const SHOWN_MS = 5000;

interface Toast {
  text: string;
  isFault: boolean;
}

const toasts = new Store<Toast[]>([]);
const remove = (toast: Toast): void => toasts.set(toasts.value.filter((each) => each !== toast));

addEventListener('keydown', ({ key }) => key === 'Escape' && toasts.set([]));

function show(toast: Toast): void {
  toasts.set([...toasts.value.filter(({ text }) => text !== toast.text), toast]);
  if (!toast.isFault) setTimeout(() => remove(toast), SHOWN_MS);
}

/** A message that goes away by itself. */
export function showInfo(text: string): void {
  show({ text, isFault: false });
}

/** A fault, which stays until it is closed, however many follow it. */
export function showError(fault: string | Error): void {
  show({ text: typeof fault === 'string' ? fault : explain(fault), isFault: true });
}

export function Toasts(): JSX.Element {
  const shown = useStore(toasts);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [shown.at(-1)]);
  return (
    <div class="toasts">
      <div ref={list} aria-live="polite">
        {shown.map((toast) => (
          <div key={toast.text} class="card toast" role={toast.isFault ? 'alert' : 'status'}>
            <p>
              {toast.isFault && <b>{say(WORDS.failed)}</b>}
              {toast.text}
            </p>
            <IconButton icon="close" label={say(WORDS.close)} onClick={() => remove(toast)} />
          </div>
        ))}
      </div>
      {shown.filter(({ isFault }) => isFault).length > 1 && (
        <Button onClick={() => toasts.set([])}>{say(WORDS.closeAll)(shown.length)}</Button>
      )}
    </div>
  );
}
