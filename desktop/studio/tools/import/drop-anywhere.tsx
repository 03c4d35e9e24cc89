import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { addPacks, droppedFiles } from '../../characters/add-pack.ts';
import { complain } from '../../shell/toasts.tsx';
import { say } from '../../shell/words.ts';
import { WORDS } from '../words.ts';
import { importFiles } from './import-files.ts';

/** A browser says several times a second that something is held over the page, but not always that it has left. */
const VEIL_MS = 400;

async function importDropped(transfer: DataTransfer): Promise<void> {
  const files = await droppedFiles(transfer);
  const isPackFolder = files.some(([path]) => /\/.*\.json$/i.test(path));
  await (isPackFolder ? addPacks(files) : importFiles(files.map(([, file]) => file)));
}

/** Imports whatever is dropped on the page, in any view. */
export function DropAnywhere(): JSX.Element | null {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      clearTimeout(timer);
      timer = setTimeout(() => setOver(false), VEIL_MS);
      if (event.type === 'drop') importDropped(event.dataTransfer).catch(({ message }: Error) => complain(message));
    }
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return isOver ? <div class="drop-veil">{say(WORDS.dropHere)}</div> : null;
}
