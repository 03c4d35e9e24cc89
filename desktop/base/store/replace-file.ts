// The one way to write a whole file: a full disk, a kill or a power cut leaves the old content or the new.
import {
  chmodSync,
  chownSync,
  existsSync,
  lstatSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { processExists } from './process-exists.ts';

const TEMPORARY = /^\.twinpet-(\d+)\.tmp$/;

/** Where a chain of symbolic links ends, even if nothing is there yet. */
export function targetOf(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return targetOf(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** A writer that was killed could not tidy up, so the next one in that folder does. */
function removeLeftovers(folder: string): void {
  for (const name of readdirSync(folder)) {
    const pid = TEMPORARY.exec(name)?.[1];
    if (pid && !processExists(Number(pid))) rmSync(join(folder, name), { force: true });
  }
}

function keepOwner(path: string, { uid, gid }: Stats): void {
  try {
    chownSync(path, uid, gid);
  } catch {
    // Only root may give a file away.
  }
}

/** A file that exists keeps its links and its owner, and its mode unless one is given. */
export function replaceFile(path: string, content: string | Uint8Array, mode?: number): void {
  const target = targetOf(path);
  const old = statSync(path, { throwIfNoEntry: false });
  // Such as /dev/stdout, which must stay what it is. A folder fails here.
  if (old && !old.isFile()) {
    writeFileSync(path, content);
    return;
  }

  const temporary = join(dirname(target), `.twinpet-${process.pid}.tmp`);
  removeLeftovers(dirname(target));
  try {
    rmSync(temporary, { force: true });
    writeFileSync(temporary, content, { flag: 'wx', mode: mode ?? old?.mode, flush: true });
    if (old) keepOwner(temporary, old);
    // The umask has narrowed it.
    if (old && mode === undefined) chmodSync(temporary, old.mode);
    renameSync(temporary, target);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}
