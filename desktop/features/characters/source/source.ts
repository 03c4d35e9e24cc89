import { posix } from 'node:path';
import { type Phrase, TranslatedError } from '../../../base/translated-error.ts';
import { FILE_FAULTS } from '../fault-words.ts';
import { type GivenFile, MANIFEST_NAMES } from './layout.ts';

/** An entry of a zip that is a link, or whose path leads out of the zip. It is never read. */
export interface UnsafeEntry {
  path: string;
  fault: Phrase;
}

/** A pack's manifest and the files beside it, in a folder or a zip. */
export interface Source {
  manifestName: string;
  /** What the pack is called if its manifest does not say. */
  folderName: string;
  has(path: string): boolean;
  /** Takes a path from the manifest's folder, with `/` between its parts. Throws a fault. */
  read(path: string, mostBytes: number): Promise<Uint8Array>;
}

/** A path as any system writes it, in the form that `read` takes. Throws if it could lead out of its folder. */
export function innerPath(written: string): string {
  const path = written.replaceAll('\\', '/');
  if (/^(\/|[a-z]:)/i.test(path) || path.split('/').includes('..')) {
    throw new TranslatedError(FILE_FAULTS.leaves(written));
  }
  return posix.normalize(path);
}

/** The manifest that lies least deep, so that wrapping folders do not matter. */
export function manifestAmong(paths: string[]): string {
  const depthOf = (path: string): number => path.split('/').length;
  const found = MANIFEST_NAMES.flatMap((name) => paths.filter((path) => posix.basename(path) === name));
  if (found.length === 0) throw new TranslatedError(FILE_FAULTS.noManifest(MANIFEST_NAMES.join(', ')));
  const least = Math.min(...found.map(depthOf));
  const nearest = found.filter((path) => depthOf(path) === least);
  if (new Set(nearest.map(posix.dirname)).size > 1) {
    throw new TranslatedError(FILE_FAULTS.severalPacks(nearest.slice(0, 3).join(', ')));
  }
  return nearest[0];
}

/** A pack that is not on the disk. `outerName` is what it is called if its manifest is in no folder. */
export function sourceAmong(
  files: GivenFile[],
  manifest: string,
  outerName: string,
  unsafe: UnsafeEntry[] = [],
): Source {
  const root = posix.dirname(manifest);
  const byPath = new Map(files.map((file) => [file.path, file]));
  const fullPath = (path: string): string => posix.join(root, path.normalize());
  // A link may stand for the file, or for a folder above it.
  const unsafeAt = (path: string) => unsafe.find((entry) => `${fullPath(path)}/`.startsWith(`${entry.path}/`));
  return {
    manifestName: posix.basename(manifest),
    folderName: root === '.' ? posix.parse(outerName).name : posix.basename(root),
    has: (path) => byPath.has(fullPath(path)),
    async read(path, mostBytes) {
      const file = byPath.get(fullPath(path));
      if (!file) throw new TranslatedError(unsafeAt(path)?.fault ?? FILE_FAULTS.absent(path));
      if (file.size > mostBytes) throw new TranslatedError(FILE_FAULTS.tooLarge(path, mostBytes));
      return file.read();
    },
  };
}
