import { constants } from 'node:fs';
import { type FileHandle, open, stat } from 'node:fs/promises';
import { isRecord, parsedIfJson, timestampOf } from '../signals/raw.ts';
import type { Raw } from '../signals/signal.ts';
import { warnUnlessAbsent } from './warn-once.ts';

const TAIL_BYTES = 64 * 1024;

/** The end of a plain file, or nothing if it cannot be read. */
export async function tailOf(path: string, bytes = TAIL_BYTES): Promise<string> {
  let file: FileHandle | undefined;
  try {
    // Opening a pipe would otherwise wait for a writer.
    file = await open(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const { size } = await file.stat();
    const length = Math.min(size, bytes);
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, size - length);
    return buffer.toString('utf8', 0, bytesRead);
  } catch (error) {
    warnUnlessAbsent(path, error);
    return '';
  } finally {
    await file?.close();
  }
}

/** The last line of a JSON Lines file that `matters`. */
export async function lastEntry(
  path: string,
  matters: (entry: Raw) => boolean,
  bytes?: number,
): Promise<Raw | undefined> {
  for (const line of (await tailOf(path, bytes)).split('\n').reverse()) {
    const entry = line.startsWith('{') ? parsedIfJson(line) : undefined;
    if (isRecord(entry) && matters(entry)) return entry;
  }
  return undefined;
}

/** When one of a file's last entries was written. */
export async function timeOf(entry: Raw, path: string): Promise<number> {
  return (
    timestampOf(entry.timestamp) ?? (await stat(path).catch((error) => warnUnlessAbsent(path, error)))?.mtimeMs ?? 0
  );
}
