import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { PACKAGE_ROOT } from '../../package-root.ts';

/** The commit of each release. docs/releases.md says how one joins. */
export const RELEASES = ['81084a6'];

/** A commit never changes, so every checkout shares one build of it. */
export function buildFolderOf(release: string): string {
  return join(envPaths('twinpet-releases', { suffix: '' }).cache, release);
}

export function commandIn(buildFolder: string): string[] {
  return [process.execPath, join(buildFolder, 'dist', 'twinpet.js')];
}

export function isInHistory(release: string): boolean {
  return spawnSync('git', ['cat-file', '-e', `${release}^{commit}`], { cwd: PACKAGE_ROOT }).status === 0;
}

/** What it takes before this release can run here, if anything. */
export function needsOf(release: string): string[] {
  if (existsSync(buildFolderOf(release))) return [];
  return isInHistory(release)
    ? [`a build of ${release} (npm run releases)`]
    : [`commit ${release}, which this checkout lacks (git fetch --unshallow, then npm run releases)`];
}
