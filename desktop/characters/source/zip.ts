// A zip is read in memory. None of its names ever becomes a path on the disk.
import { once } from 'node:events';
import { posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import type { Faults } from '../faults.ts';
import { MAX_ENTRIES, MAX_PACK_BYTES, tooLarge } from '../limits.ts';
import { innerPath, isClutter, manifestAmong, type Source } from './source.ts';

const UNIX_FILE_TYPE = 0o170000;
const UNIX_LINK = 0o120000;

function damaged({ message }: Error): never {
  throw new Error(`the zip is damaged (${message}); download or pack it again`);
}

async function entriesOf(zip: ZipFile): Promise<Entry[]> {
  if (zip.entryCount > MAX_ENTRIES) throw new Error(`the zip has more than the limit of ${MAX_ENTRIES} entries`);
  const entries: Entry[] = [];
  zip.on('entry', (entry: Entry) => {
    entries.push(entry);
    zip.readEntry();
  });
  const ended = once(zip, 'end');
  zip.readEntry();
  await ended.catch(damaged);
  // yauzl stops an entry that unpacks to more than it declares, so these sizes can be trusted.
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MAX_PACK_BYTES) {
    throw new Error(tooLarge('what the zip unpacks to', MAX_PACK_BYTES));
  }
  return entries;
}

async function filesOf(zip: ZipFile, faults: Faults): Promise<Map<string, Entry>> {
  const files = new Map<string, Entry>();
  for (const entry of await entriesOf(zip)) {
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
  const open = promisify<Buffer, Options, ZipFile>(yauzl.fromBuffer);
  // With decoded names, yauzl would stop at the first unsafe one.
  const zip = await open(bytes, { lazyEntries: true, decodeStrings: false }).catch(damaged);
  const unpack = promisify<Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip));
  const files = await filesOf(zip, faults);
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
      if (entry.isEncrypted()) throw new Error('the zip has a password; unpack it and add the folder');
      if (entry.uncompressedSize > mostBytes) throw new Error(tooLarge(path, mostBytes));
      return unpack(entry).then(buffer).catch(damaged);
    },
  };
}
