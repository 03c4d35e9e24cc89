// The files that the generator reads. This loads no compiler, so `npm start` can ask quickly whether any has changed.
import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** `pio run` reads this too, to refuse stale headers without Node. */
export const CHECKSUMS_FILE = 'firmware/generated/sources.sha256';

/** The files under a folder of the project, as sorted paths from its root. It passes over `skipped` names. */
export function filesUnder(root: string, folder: string, skipped?: RegExp): string[] {
  if (!existsSync(join(root, folder))) return [];
  const entries = readdirSync(join(root, folder), { withFileTypes: true });
  return entries
    .filter(({ name }) => !name.startsWith('.') && !skipped?.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? filesUnder(root, `${folder}/${entry.name}`, skipped) : `${folder}/${entry.name}`,
    )
    .sort();
}

export function sourcesOf(root: string): string[] {
  return filesUnder(root, 'shared').filter(
    (path) => path.endsWith('.ts') && !path.endsWith('.test.ts') && !path.startsWith('shared/testing/'),
  );
}

/** A file's text with Unix line ends, or nothing if there is no such file. */
export function readText(root: string, path: string): string | undefined {
  if (!existsSync(join(root, path))) return undefined;
  return readFileSync(join(root, path), 'utf8').replaceAll('\r\n', '\n');
}

export function checksumsOf(root: string): string {
  return sourcesOf(root)
    .map((path) => `${hash('sha256', readText(root, path) ?? '')}  ${path}\n`)
    .join('');
}
