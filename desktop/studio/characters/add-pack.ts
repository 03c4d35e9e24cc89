import { MAX_ENTRIES, MAX_PACK_BYTES, MEGABYTE } from '../../characters/limits.ts';
import { send } from '../shell/calls.ts';
import { complain, tell } from '../shell/toasts.tsx';
import { say } from '../shell/words.ts';
import { ADD_PACK } from './protocol.ts';
import { WORDS } from './words.ts';

/** A file, and its path from the folder that was given. */
type PackFile = [path: string, file: File];

async function addPack(files: PackFile[]): Promise<void> {
  const bytes = files.reduce((sum, [, { size }]) => sum + size, 0);
  if (files.length > MAX_ENTRIES || bytes > MAX_PACK_BYTES) {
    complain(say(WORDS.tooLarge)(MAX_ENTRIES, MAX_PACK_BYTES / MEGABYTE));
    return;
  }
  const form = new FormData();
  for (const [path, file] of files) {
    form.append('path', encodeURIComponent(path));
    form.append('file', file, 'file');
  }
  for (const { name } of (await send(ADD_PACK, form)) ?? []) tell(say(WORDS.added)(name));
}

/** Each folder and each zip is a pack, and so are all the loose files together. */
export async function addPacks(files: PackFile[]): Promise<void> {
  const packs = new Map<string, PackFile[]>();
  for (const file of files) {
    const pack = /^[^/]*(\/|\.zip$)/i.exec(file[0])?.[0] ?? '';
    packs.set(pack, [...(packs.get(pack) ?? []), file]);
  }
  for (const pack of packs.values()) await addPack(pack);
}

export function addChosen(files: File[]): Promise<void> {
  return addPacks(files.map((file) => [file.webkitRelativePath || file.name, file]));
}

/** It stops once there are too many, since the folder may be a whole disk. */
async function gather(entry: FileSystemEntry, into: PackFile[]): Promise<void> {
  if (into.length > MAX_ENTRIES || entry.name.startsWith('.')) return;
  if (entry.isFile) {
    into.push([entry.fullPath.slice(1), await new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends))]);
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const readSome = (): Promise<FileSystemEntry[]> => new Promise((...ends) => reader.readEntries(...ends));
  for (let some = await readSome(); some.length > 0; some = await readSome()) {
    for (const inner of some) await gather(inner, into);
  }
}

export async function droppedFiles({ items, files }: DataTransfer): Promise<PackFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.every(({ isFile }) => isFile)) return [...files].map((file) => [file.name, file]);
  const found: PackFile[] = [];
  for (const entry of entries) await gather(entry, found);
  return found;
}

export async function addDropped(transfer: DataTransfer): Promise<void> {
  const found = await droppedFiles(transfer);
  return found.length > 0 ? addPacks(found) : addPack([]);
}
