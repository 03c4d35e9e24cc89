// A zip is read in memory. None of its names ever becomes a path on the disk.
import { on } from 'node:events';
import { posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { textOf } from '../../../base/shift-jis.ts';
import { type Phrase, phraseOf, TranslatedError } from '../../../base/translated-error.ts';
import { ZIP_FAULTS } from '../fault-words.ts';
import { MAX_ENTRIES, MAX_ENTRIES_WITH_CLUTTER, MAX_PACK_BYTES } from '../limits.ts';
import { type GivenFile, isClutter } from './layout.ts';
import { innerPath, type UnsafeEntry } from './source.ts';

const UNIX_FILE_TYPE = 0o170000;
const UNIX_LINK = 0o120000;
const [STORED, DEFLATED] = [0, 8];

interface Zip {
  /** Without folders and clutter. */
  files: GivenFile[];
  unsafe: UnsafeEntry[];
}

function damaged(): never {
  throw new TranslatedError(ZIP_FAULTS.damaged);
}

async function* entriesOf(zip: ZipFile): AsyncGenerator<Entry> {
  const entries = on(zip, 'entry');
  for (let left = zip.entryCount; left > 0; left--) {
    zip.readEntry();
    yield (await entries.next().catch(damaged)).value[0];
  }
}

async function unpack(zip: ZipFile, entry: Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw new TranslatedError(ZIP_FAULTS.locked);
  if (![STORED, DEFLATED].includes(entry.compressionMethod)) throw new TranslatedError(ZIP_FAULTS.method);
  return promisify<Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip))(entry).then(buffer).catch(damaged);
}

function dangerOf(entry: Entry, written: string): Phrase | undefined {
  try {
    const path = innerPath(written);
    return ((entry.externalFileAttributes >>> 16) & UNIX_FILE_TYPE) === UNIX_LINK ? ZIP_FAULTS.link(path) : undefined;
  } catch (error) {
    return phraseOf(error as Error);
  }
}

/** Throws a fault. */
export async function openZip(bytes: Uint8Array): Promise<Zip> {
  const open = promisify<Buffer, Options, ZipFile>(yauzl.fromBuffer);
  const whole = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  // With decoded names, yauzl would stop at the first unsafe one.
  const zip = await open(whole, { lazyEntries: true, decodeStrings: false }).catch(damaged);
  if (zip.entryCount > MAX_ENTRIES_WITH_CLUTTER) throw new TranslatedError(ZIP_FAULTS.tooManyEntries);
  const { files, unsafe }: Zip = { files: [], unsafe: [] };
  for await (const entry of entriesOf(zip)) {
    // Decoded first, since the second byte of a Shift-JIS character may be that of a backslash. macOS keeps accents apart.
    const written = textOf(entry.fileName as unknown as Buffer).normalize();
    const path = posix.normalize(written.replaceAll('\\', '/'));
    if (path.endsWith('/') || path.split('/').some(isClutter)) continue;
    const fault = dangerOf(entry, written);
    if (fault) unsafe.push({ path, fault });
    else files.push({ path, size: entry.uncompressedSize, read: () => unpack(zip, entry) });
    if (files.length + unsafe.length > MAX_ENTRIES) throw new TranslatedError(ZIP_FAULTS.tooManyEntries);
  }
  // yauzl stops an entry that unpacks to more than it declares, so these sizes can be trusted.
  if (files.reduce((sum, { size }) => sum + size, 0) > MAX_PACK_BYTES)
    throw new TranslatedError(ZIP_FAULTS.unpacksTooLarge);
  return { files, unsafe };
}
