import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../../package-root.ts';
import { claude } from './claude.ts';
import { codex } from './codex.ts';
import { copilot } from './copilot.ts';
import { gemini } from './gemini.ts';

const FOLDER = join(PACKAGE_ROOT, '.cache', 'real-clients');
export const CLIENT_PROGRAMS = join(FOLDER, 'node_modules', '.bin');

/** Apart from the project's own packages, since they are large. */
export function installClients(): void {
  const packages = [claude, codex, gemini, copilot].map(({ npmPackage, version }) => `${npmPackage}@${version}`);
  const options = [
    '--prefix',
    FOLDER,
    '--save-exact',
    '--prefer-offline',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ];
  execFileSync('npm', ['install', ...options, ...packages], { stdio: 'inherit' });
}
