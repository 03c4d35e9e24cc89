import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readText } from './sources.ts';

/** What each file should hold, by its path from a root. Nothing means that it should not exist. */
export type Output = Map<string, string | undefined>;

export function stalePaths(root: string, output: Output): string[] {
  return [...output.keys()].filter((path) => readText(root, path) !== output.get(path));
}

/** Writes only what differs, so that build tools see no change where there is none. Returns those paths. */
export function write(root: string, output: Output): string[] {
  const stale = stalePaths(root, output);
  for (const path of stale) {
    const text = output.get(path);
    mkdirSync(dirname(join(root, path)), { recursive: true });
    if (text === undefined) rmSync(join(root, path));
    else writeFileSync(join(root, path), text);
  }
  return stale;
}
