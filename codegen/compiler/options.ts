import type { Node } from 'ts-morph';
import type { Reader } from './read/reader.ts';

/** All that the compiler knows of the project that it serves. A module's `path` is such as `shop/till`. */
export interface Options {
  /** The folder of the sources, with no symbolic link in its path. */
  folder: string;
  /** What refusals call that folder. */
  folderName: string;
  /** The sources, by their paths from the folder. */
  listFiles(): string[];
  /** Whether a file is part of the TypeScript runtime, whose C++ is written by hand. */
  isRuntime(file: string): boolean;
  /** The folder for which each of these beginnings of an import stands. */
  aliases?: Record<string, string>;

  namespace: string;
  headerOf(path: string): string;
  /** The first line of a module's header. */
  bannerOf(path: string): string;
  /** What a module includes if it has a schema. */
  schemaHeader: string;

  /** C++ names that the project itself adds to the namespace. */
  reservedNames?: string[];
  /** Whether a declaration is not to be compiled. */
  leavesOut?(node: Node, reader: Reader): boolean;
  /** Whether a constant is a list of words that are known only by running it. */
  computesWords?(node: Node, reader: Reader): boolean;
}
