// settings.json holds only what its owner has changed, by the keys of shared/spec/settings.ts.
import { watch } from 'node:fs';
import type { Settings } from '../../shared/spec/settings.ts';
import { decodeSettings } from '../generated/settings.ts';
import { parseObject } from '../wire/codec.ts';
import type { Home } from './home.ts';

const FILE = 'settings.json';
/** An editor may empty a file before it fills it again. */
const SETTLE_MS = 50;

function storedBytes(home: Home): Buffer {
  return home.read(FILE) ?? Buffer.from('{}');
}

export function readSettings(home: Home): Settings {
  const decoded = decodeSettings(storedBytes(home));
  if (decoded.result === 'ok') return decoded.record;
  throw new Error(`Cannot use ${home.pathOf(FILE)}: ${decoded.cause}. Correct the file, or delete it.`);
}

/** Keeps every other key, known or not. A file that cannot be read is left as it is. */
export function writeSetting(home: Home, key: string, value: unknown): void {
  readSettings(home);
  const members = parseObject(storedBytes(home)).set(key, value);
  home.write(FILE, `${JSON.stringify({ version: 1, ...Object.fromEntries(members) }, null, 2)}\n`);
}

/** Returns the way to stop. */
export function watchSettings(home: Home, onChange: () => void): () => void {
  let timer: NodeJS.Timeout | undefined;
  const watcher = watch(home.folder, (_, name) => {
    if (name !== FILE) return;
    clearTimeout(timer);
    timer = setTimeout(onChange, SETTLE_MS);
  });
  return () => {
    clearTimeout(timer);
    watcher.close();
  };
}
