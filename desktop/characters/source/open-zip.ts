// A zip is read in memory. None of its names ever becomes a path on the disk.
import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { MAX_ENTRIES, MAX_PACK_BYTES, tooLarge } from '../limits.ts';

export interface Zip {
  /** Their names are the zip's own bytes. */
  entries: Entry[];
  unpack(entry: Entry): Promise<Buffer>;
}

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

export async function openZip(bytes: Buffer): Promise<Zip> {
  const open = promisify<Buffer, Options, ZipFile>(yauzl.fromBuffer);
  // With decoded names, yauzl would stop at the first unsafe one.
  const zip = await open(bytes, { lazyEntries: true, decodeStrings: false }).catch(damaged);
  const stream = promisify<Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip));
  return {
    entries: await entriesOf(zip),
    async unpack(entry) {
      if (entry.isEncrypted()) throw new Error('the zip has a password; unpack it and add the folder');
      return stream(entry).then(buffer).catch(damaged);
    },
  };
}
