// The log of a pet that has no terminal. It never takes more than two files of `MAX_LOG_BYTES`.
import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { format } from 'node:util';
import type { Home } from './home.ts';

export const LOG_FILE = 'twinpet.log';
export const OLDER_LOG_FILE = 'twinpet.old.log';
export const MAX_LOG_BYTES = 256 * 1024;
const MAX_MESSAGE_LENGTH = 4000;

export function appendToLog(home: Home, message: string): void {
  const path = home.pathOf(LOG_FILE);
  // A message stays one line, whatever it quotes.
  const line = `${new Date().toISOString()} ${message.slice(0, MAX_MESSAGE_LENGTH).replace(/\p{Cc}+/gu, ' ')}\n`;
  try {
    mkdirSync(home.folder, { recursive: true, mode: 0o700 });
    const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    if (size + Buffer.byteLength(line) > MAX_LOG_BYTES) renameSync(path, home.pathOf(OLDER_LOG_FILE));
    appendFileSync(path, line, { mode: 0o600 });
  } catch {
    // A full disk must not end the pet, and there is nowhere else to say so.
  }
}

export function lastLogged(home: Home): string | undefined {
  return /^\S+ (.*)$/.exec(home.read(LOG_FILE)?.toString().trimEnd().split('\n').at(-1) ?? '')?.[1];
}

/** From now on, all that the process would print goes to the log instead, and so does a crash. */
export function printToLog(home: Home): void {
  console.log = console.error = (...parts: unknown[]): void => appendToLog(home, format(...parts));
  process.on('uncaughtExceptionMonitor', (error) => console.error(error));
}
