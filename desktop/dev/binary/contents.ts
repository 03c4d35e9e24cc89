// What the binary carries: the package as npm would install it, less what cannot run on this system.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from '../../../codegen/sources.ts';

/** A dependency's types, maps, C sources and manuals. Its licence stays. */
const NOT_RUN = /\.([cm]?ts|map|[ch]|cc|hh|cpp|S|asm|inc)$|\/(?!licen[cs]e|readme)[^/]*\.md$/i;
const SYSTEM_NAME = /(android|darwin|linux|win32)[-_]([\w+]+)/;

function isForAnotherSystem(path: string): boolean {
  const [, platform, arches] = SYSTEM_NAME.exec(path) ?? [];
  if (!path.endsWith('.node') || !platform) return false;
  return platform !== process.platform || !arches.split('+').includes(process.arch);
}

function packedFiles(root: string): string[] {
  const command = 'npm pack --dry-run --json --ignore-scripts --foreground-scripts=false';
  const [{ files }]: { files: { path: string }[] }[] = JSON.parse(execSync(command, { cwd: root, encoding: 'utf8' }));
  return files.map(({ path }) => path);
}

function dependencyFiles(root: string): string[] {
  const lock: { packages: Record<string, { dev?: boolean }> } = JSON.parse(
    readFileSync(join(root, 'package-lock.json'), 'utf8'),
  );
  return Object.entries(lock.packages)
    .flatMap(([folder, { dev }]) => (folder && !dev ? filesUnder(root, folder) : []))
    .filter((path) => !NOT_RUN.test(path) && !isForAnotherSystem(path));
}

/** Paths from the package's root. */
export function contentsOf(root: string): string[] {
  return [...new Set([...packedFiles(root), ...dependencyFiles(root)])].sort();
}
