import { watch } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Home } from './home.ts';

/** An editor may empty a file before it fills it again. */
const SETTLE_MS = 50;

/** Calls back when a file of the home is written or removed. Returns the way to stop. */
export function watchFile(home: Home, file: string, onChange: () => void): () => void {
  let timer: NodeJS.Timeout | undefined;
  const watcher = watch(dirname(home.pathOf(file)), (_, name) => {
    if (name !== basename(file)) return;
    clearTimeout(timer);
    timer = setTimeout(onChange, SETTLE_MS);
  });
  // Windows reports a folder that is deleted as an error.
  watcher.on('error', () => {});
  return () => {
    clearTimeout(timer);
    watcher.close();
  };
}
