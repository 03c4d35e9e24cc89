import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { say } from '../core/words.ts';
import { Progress } from '../widgets/progress.tsx';
import { importDropped } from './import-files.ts';
import { WORDS } from './words.ts';
import './drop-anywhere.css';

/** A browser says several times a second that something is held over the page, but not always that it has left. */
const VEIL_MS = 400;

/** Imports whatever is dropped on the page, in any view, and shows how that is going. */
export function DropAnywhere(): JSX.Element {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      clearTimeout(timer);
      timer = setTimeout(() => setOver(false), VEIL_MS);
      if (event.type === 'drop') importDropped(event.dataTransfer);
    }
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return isOver ? <div class="drop-veil">{say(WORDS.dropHere)}</div> : <Progress />;
}
