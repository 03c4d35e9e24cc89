import { constants } from 'node:fs';
import { type FileHandle, open, stat } from 'node:fs/promises';
import { isRecord, parsedIfJson, timestampOf } from '../signals/raw.ts';
import type { Raw } from '../signals/signal.ts';
import { warnUnlessAbsent } from './warn-once.ts';

const TAIL_BYTES = 64 * 1024;

/** Part of a plain file, or nothing if it cannot be read. A negative `from` counts from its end. */
export async function bytesOf(path: string, from: number, most: number): Promise<Buffer> {
  let file: FileHandle | undefined;
  try {
    // Opening a pipe would otherwise wait for a writer.
    file = await open(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const { size } = await file.stat();
    const length = Math.min(size, most);
    const start = from < 0 ? Math.max(size + from, 0) : from;
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, start);
    return buffer.subarray(0, bytesRead);
  } catch (error) {
    warnUnlessAbsent(path, error);
    return Buffer.alloc(0);
  } finally {
    await file?.close();
  }
}

export async function tailOf(path: string, bytes = TAIL_BYTES): Promise<string> {
  return (await bytesOf(path, -bytes, bytes)).toString();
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
