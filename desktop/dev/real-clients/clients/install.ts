import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../../package-root.ts';
import { claude } from './claude.ts';
import type { Client } from './client.ts';
import { codex } from './codex.ts';
import { copilot } from './copilot.ts';
import { gemini } from './gemini.ts';

const FOLDER = join(PACKAGE_ROOT, '.cache', 'real-clients');
export const CLIENT_PROGRAMS = join(FOLDER, 'node_modules', '.bin');

function isInstalled({ npmPackage, version }: Client): boolean {
  const manifest = join(FOLDER, 'node_modules', npmPackage, 'package.json');
  return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === version;
}

/** Apart from the project's own packages, since they are large. */
export function installClients(): void {
  const clients = [claude, codex, gemini, copilot];
  if (clients.every(isInstalled)) return;
  const packages = clients.map(({ npmPackage, version }) => `${npmPackage}@${version}`);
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
