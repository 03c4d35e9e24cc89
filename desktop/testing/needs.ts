import { accessSync, constants } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { describe, test } from 'vitest';

/** The full path of a program on the PATH. A name that is already a path is only checked. */
export function findProgram(name: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => resolve(folder, name)).find(isExecutable);
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** A suite that needs system programs. Without them it says that it was skipped, or fails under CI. */
export function describeWith(programs: string[], title: string, suite: () => void): void {
  const missing = programs.filter((name) => findProgram(name) === undefined);
  if (missing.length === 0) {
    describe(title, suite);
    return;
  }
  const reason = `needs ${missing.join(', ')}`;
  test(title, ({ skip }) => {
    if (process.env.CI) throw new Error(`This test ${reason}, and may not be skipped under CI`);
    process.stderr.write(`Skipped "${title}": it ${reason}\n`);
    skip(reason);
  });
}
