import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { isSea } from 'node:sea';
import packageJson from '../../../package.json' with { type: 'json' };
import { PACKAGE_ROOT } from '../../package-root.ts';
import { findProgram } from './find-program.ts';

/** A package manager's link on the PATH outlives an update, and the numbered folder behind it does not. */
function lastingPath(name: string): string {
  const found = findProgram(name);
  // fnm's links last only as long as one shell.
  const isLasting = found && !found.includes('multishell') && realpathSync(found) === realpathSync(process.execPath);
  return isLasting ? found : process.execPath;
}

/** The words that start this very copy of Twinpet, whatever the PATH and the folder are by then. */
export function ownCommand(): string[] {
  return isSea() ? [lastingPath('twinpet')] : [lastingPath('node'), join(PACKAGE_ROOT, packageJson.bin.twinpet)];
}
