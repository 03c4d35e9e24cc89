import { posix } from 'node:path';

/** A pack's manifest and the files beside it, in a folder or a zip. */
export interface Source {
  manifestName: string;
  /** What the pack is called if its manifest does not say. */
  folderName: string;
  has(path: string): boolean;
  /** Takes a path from the manifest's folder, with `/` between its parts. Throws a fault. */
  read(path: string, mostBytes: number): Promise<Buffer>;
}

/** Where a folder has several, the earliest is used. */
export const MANIFEST_NAMES = ['rig.json', 'pet.json', 'avatar.json', 'manifest.json'];

/** What archivers and tools leave among a pack's files. */
export function isClutter(name: string): boolean {
  return name.startsWith('.') || name === '__MACOSX' || name === 'node_modules';
}

/** A path as any system writes it, in the form that `read` takes. Throws if it could lead out of its folder. */
export function innerPath(written: string): string {
  const path = written.replaceAll('\\', '/');
  if (/^(\/|[a-z]:)/i.test(path) || path.split('/').includes('..')) {
    throw new Error(`the path "${written}" leaves the pack's folder; use a relative one without ".."`);
  }
  return posix.normalize(path);
}

/** The manifest that lies least deep, so that wrapping folders do not matter. */
export function manifestAmong(paths: string[]): string {
  const depthOf = (path: string): number => path.split('/').length;
  const found = MANIFEST_NAMES.flatMap((name) => paths.filter((path) => posix.basename(path) === name));
  if (found.length === 0) throw new Error(`it has no manifest; one of ${MANIFEST_NAMES.join(', ')} is needed`);
  const least = Math.min(...found.map(depthOf));
  const nearest = found.filter((path) => depthOf(path) === least);
  if (new Set(nearest.map(posix.dirname)).size > 1) {
    throw new Error(`it holds several packs, such as ${nearest.slice(0, 3).join(', ')}; add one folder at a time`);
  }
  return nearest[0];
}
