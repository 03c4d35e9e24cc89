// The folder that gets the headers. It may hold the user's own files too, and those are never touched.
import { readdirSync, rmdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Output, write } from '../output.ts';
import { readText } from '../sources.ts';
import { BANNER_END } from './headers.ts';

/** The banner alone would not do, since a copy of a header has it too, and so has another output in a subfolder. */
const RECORD = '.compiled';

function removeIfEmpty(out: string, folder: string): void {
  if (folder === '.' || !statSync(join(out, folder), { throwIfNoEntry: false })) return;
  if (readdirSync(join(out, folder)).length > 0) return;
  rmdirSync(join(out, folder));
  removeIfEmpty(out, dirname(folder));
}

/** Makes `out` hold these headers, and none from an earlier run. Returns the paths that it wrote or removed. */
export function writeHeaders(out: string, name: string, headers: Map<string, string>): string[] {
  const entryAt = (path: string) => statSync(join(out, path), { throwIfNoEntry: false });
  const isOurs = (path: string): boolean =>
    entryAt(path)?.isFile() === true && readText(out, path)?.split('\n')[0].endsWith(BANNER_END) === true;
  const checkFolder = (path: string): void => {
    if (path !== '.') checkFolder(dirname(path));
    if (entryAt(path)?.isDirectory() === false) throw new Error(`${join(name, path)} is a file, not a folder.`);
  };
  for (const path of headers.keys()) {
    checkFolder(dirname(path));
    if (entryAt(path) && !isOurs(path))
      throw new Error(`${join(name, path)} is in the way, and this command did not write it.`);
  }

  const recorded = readText(out, RECORD)?.split('\n') ?? [];
  const leftOver = recorded.filter((path) => !headers.has(path) && !path.split(/[/\\]/).includes('..') && isOurs(path));
  const output: Output = new Map([...headers, ...leftOver.map((path) => [path, undefined] as const)]);
  const changed = write(out, output);
  write(out, new Map([[RECORD, `${[...headers.keys()].join('\n')}\n`]]));
  for (const path of leftOver) removeIfEmpty(out, dirname(path));
  return changed;
}
