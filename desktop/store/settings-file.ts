// settings.json holds only what its owner has changed, by the keys of shared/spec/settings.ts.
import type { Settings } from '../../shared/spec/settings.ts';
import { decodeSettings } from '../generated/settings.ts';
import { parseObject } from '../wire/codec.ts';
import type { Home } from './home.ts';

export const SETTINGS_FILE = 'settings.json';

function storedBytes(home: Home): Buffer {
  return home.read(SETTINGS_FILE) ?? Buffer.from('{}');
}

export function readSettings(home: Home): Settings {
  const decoded = decodeSettings(storedBytes(home));
  if (decoded.result === 'ok') return decoded.record;
  throw new Error(`Cannot use ${home.pathOf(SETTINGS_FILE)}: ${decoded.cause}. Correct the file, or delete it.`);
}

/** Keeps every other key, known or not. A file that cannot be read is left as it is. */
export function writeSetting(home: Home, key: string, value: unknown): void {
  readSettings(home);
  const members = parseObject(storedBytes(home)).set(key, value);
  home.write(SETTINGS_FILE, `${JSON.stringify({ version: 1, ...Object.fromEntries(members) }, null, 2)}\n`);
}
