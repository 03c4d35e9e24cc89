// The files that were chosen or dropped, with their paths, and without what tools leave in folders.
import { MAX_ENTRIES } from '../../../features/characters/limits.ts';
import { type GivenFile, isClutter } from '../../../features/characters/source/layout.ts';

export interface PageFile extends GivenFile {
  file: File;
}

function pageFile(path: string, file: File): PageFile {
  return { path, file, size: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) };
}

export function chosenFiles(files: File[]): PageFile[] {
  return files
    .map((file) => pageFile(file.webkitRelativePath || file.name, file))
    .filter(({ path }) => !path.split('/').slice(1).some(isClutter));
}

/** It stops once there are too many, since the folder may be a whole disk. */
async function gather(entry: FileSystemEntry, into: PageFile[]): Promise<void> {
  if (into.length > MAX_ENTRIES) return;
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    into.push(pageFile(entry.fullPath.slice(1), file));
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const readSome = (): Promise<FileSystemEntry[]> => new Promise((...ends) => reader.readEntries(...ends));
  for (let some = await readSome(); some.length > 0; some = await readSome()) {
    for (const inner of some) if (!isClutter(inner.name)) await gather(inner, into);
  }
}

export async function droppedFiles({ items, files }: DataTransfer): Promise<PageFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.every(({ isFile }) => isFile)) return chosenFiles([...files]);
  const found: PageFile[] = [];
  for (const entry of entries) await gather(entry, found);
  return found;
}
