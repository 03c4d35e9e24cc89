// The system's own file locks. One outlasts a suspension, and ends with its process however that ends.
import { closeSync, constants, openSync } from 'node:fs';
import koffi from 'koffi';

export type Unlock = () => void;

const RETRY_MS = 10;
const EXCLUSIVE_AT_ONCE = 2 | 4;
/** libuv's `UV_FS_O_EXLOCK`, which Node passes on but does not name. */
const WINDOWS_UNSHARED = 0x1000_0000;
const CREATE = constants.O_RDWR | constants.O_CREAT;

function openLockedOnWindows(path: string): number | undefined {
  try {
    return openSync(path, CREATE | WINDOWS_UNSHARED);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EBUSY') return undefined;
    throw error;
  }
}

let flock: ((file: number, operation: number) => number) | undefined;

/** A file system that has no locks is used without. */
function openLockedOnPosix(path: string): number | undefined {
  flock ??= koffi.load(null).func('int flock(int, int)');
  const file = openSync(path, CREATE, 0o600);
  if (flock(file, EXCLUSIVE_AT_ONCE) === 0 || koffi.errno() !== koffi.os.errno.EWOULDBLOCK) return file;
  closeSync(file);
  return undefined;
}

/** Gives nothing if another still holds it after `patienceMs`. The whole process waits meanwhile. */
export function lockFile(path: string, patienceMs: number): Unlock | undefined {
  for (let waitedMs = 0; ; waitedMs += RETRY_MS) {
    const file = process.platform === 'win32' ? openLockedOnWindows(path) : openLockedOnPosix(path);
    if (file !== undefined) return () => closeSync(file);
    if (waitedMs >= patienceMs) return undefined;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  }
}
