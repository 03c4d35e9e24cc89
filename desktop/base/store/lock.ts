// The system's own file locks. One outlasts a suspension, and ends with its process however that ends.
import { closeSync, constants, fstatSync, openSync, rmSync } from 'node:fs';
import koffi from 'koffi';

export type Unlock = () => void;

const RETRY_MS = 10;
const CREATE = constants.O_RDWR | constants.O_CREAT;
/** `LOCK_EX | LOCK_NB`. */
const EXCLUSIVE_AT_ONCE = 2 | 4;
/** libuv's `UV_FS_O_EXLOCK | UV_FS_O_TEMPORARY`, which Node passes on but does not name. */
const UNSHARED_AND_TEMPORARY = 0x1000_0000 | 0x40;

function lockOnWindows(path: string): Unlock | undefined {
  try {
    const file = openSync(path, CREATE | UNSHARED_AND_TEMPORARY);
    return () => closeSync(file);
  } catch (error) {
    // The second is what a file gives while it is being deleted.
    if (['EBUSY', 'EPERM'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

let flock: ((file: number, operation: number) => number) | undefined;

function lockOnPosix(path: string): Unlock | undefined {
  flock ??= koffi.load(null).func('int flock(int, int)');
  const file = openSync(path, CREATE, 0o600);
  // A file system that has no locks is used without.
  const isTaken = flock(file, EXCLUSIVE_AT_ONCE) !== 0 && koffi.errno() === koffi.os.errno.EWOULDBLOCK;
  // Its last holder may have deleted it since it was opened.
  if (isTaken || fstatSync(file).nlink === 0) {
    closeSync(file);
    return undefined;
  }
  return () => {
    if (fstatSync(file).nlink > 0) rmSync(path, { force: true });
    closeSync(file);
  };
}

/** Gives nothing if another still holds it after `patienceMs`. The whole process waits meanwhile. */
export function lockFile(path: string, patienceMs: number): Unlock | undefined {
  for (let waitedMs = 0; ; waitedMs += RETRY_MS) {
    const unlock = process.platform === 'win32' ? lockOnWindows(path) : lockOnPosix(path);
    if (unlock || waitedMs >= patienceMs) return unlock;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  }
}
