import type { JSX } from 'preact';
import { Store, useStore } from '../core/store.ts';
import './controls.css';
import './progress.css';

const underWay = new Store<{ label: string }[]>([]);

/** Shows the label for as long as the work takes. */
export function withProgress<T>(label: string, work: Promise<T>): Promise<T> {
  const task = { label };
  underWay.set([...underWay.value, task]);
  return work.finally(() => underWay.set(underWay.value.filter((each) => each !== task)));
}

export function Progress(): JSX.Element | null {
  const label = useStore(underWay).at(-1)?.label;
  if (!label) return null;
  return (
    <label class="card progress" aria-live="polite">
      {label}
      <progress />
    </label>
  );
}
