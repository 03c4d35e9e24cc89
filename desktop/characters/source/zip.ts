import { posix } from 'node:path';
import type { Entry } from 'yauzl';
import type { Faults } from '../faults.ts';
import { tooLarge } from '../limits.ts';
import { openZip } from './open-zip.ts';
import { innerPath, isClutter, manifestAmong, type Source } from './source.ts';

const UNIX_FILE_TYPE = 0o170000;
const UNIX_LINK = 0o120000;

async function filesOf(entries: Entry[], faults: Faults): Promise<Map<string, Entry>> {
  const files = new Map<string, Entry>();
  for (const entry of entries) {
    // macOS writes UTF-8 without saying so, and with its accents apart.
    const path = await faults.attempt(() => innerPath(entry.fileName.toString().normalize()));
    if (!path || path.split('/').some(isClutter)) continue;
    const isLink = ((entry.externalFileAttributes >>> 16) & UNIX_FILE_TYPE) === UNIX_LINK;
    if (isLink) faults.add(`${path} is a link; put the file itself in the zip`);
    else files.set(path, entry);
  }
  return files;
}

export async function zipSource(bytes: Buffer, zipName: string, faults: Faults): Promise<Source> {
  const zip = await openZip(bytes);
  const files = await filesOf(zip.entries, faults);
  const manifest = manifestAmong([...files.keys()]);
  const root = posix.dirname(manifest);
  const entryAt = (path: string): Entry | undefined => files.get(posix.join(root, path.normalize()));
  return {
    manifestName: posix.basename(manifest),
    folderName: root === '.' ? zipName : posix.basename(root),
    has: (path) => entryAt(path) !== undefined,
    async read(path, mostBytes) {
      const entry = entryAt(path);
      if (!entry) throw new Error(`${path} does not exist`);
      if (entry.uncompressedSize > mostBytes) throw new Error(tooLarge(path, mostBytes));
      return zip.unpack(entry);
    },
  };
}
