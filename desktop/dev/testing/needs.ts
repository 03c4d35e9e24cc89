import { describe, test } from 'vitest';
import { findProgram } from '../../cli/install/find-program.ts';

/** A suite that needs system programs. Without them it says that it was skipped, or fails under CI. */
export function describeWith(programs: string[], title: string, suite: () => void): void {
  describeUnless(missingAmong(programs), title, suite);
}

export function missingAmong(programs: string[]): string[] {
  return programs.filter((name) => findProgram(name) === undefined);
}

/** The same for whatever else may be missing. */
export function describeUnless(missing: string[], title: string, suite: () => void): void {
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
