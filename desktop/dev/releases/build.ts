// `npm run releases`: builds from git each release that is not in the cache yet, with the dependencies that it locked.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { PACKAGE_ROOT } from '../../package-root.ts';
import { buildFolderOf, commandIn, isInHistory, needsOf, RELEASES } from './releases.ts';

const NPM_FLAGS = ['--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error'];

/** The demo compiles the simulator as it starts. The install script would compile the probe too, which nothing here uses. */
async function compileSimulator(folder: string): Promise<void> {
  const [node, script] = commandIn(folder);
  const demo = spawn(node, [script, 'demo', '--headless'], { stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(demo, 'close');
  let hasStarted = false;
  createInterface(demo.stdout).on('line', (line) => {
    if (line.includes('listens')) hasStarted = demo.kill();
  });
  await ended;
  if (!hasStarted) throw new Error('Its demo did not start.');
}

/** The build takes its name only once it is whole. */
async function build(release: string, destination: string): Promise<void> {
  mkdirSync(dirname(destination), { recursive: true });
  const folder = mkdtempSync(`${destination}-`);
  const run = (program: string, ...args: string[]): unknown =>
    execFileSync(program, args, { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
  try {
    run('git', '-C', PACKAGE_ROOT, 'archive', '--output', join(folder, 'sources.tar'), release);
    run('tar', '-xf', 'sources.tar');
    rmSync(join(folder, 'sources.tar'));
    run('npm', 'ci', '--include=dev', ...NPM_FLAGS);
    run('npm', 'run', 'prestart');
    await compileSimulator(folder);
    run('npm', 'prune', '--omit=dev', ...NPM_FLAGS);
    // Another checkout may have been quicker.
    if (!existsSync(destination)) renameSync(folder, destination);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

for (const release of RELEASES.filter((each) => !existsSync(buildFolderOf(each)))) {
  if (!isInHistory(release)) {
    console.error(`The tests against release ${release} need ${needsOf(release)}.`);
    continue;
  }
  console.error(`Building release ${release} in ${buildFolderOf(release)}. This happens once.`);
  await build(release, buildFolderOf(release)).catch((error: Error) => {
    console.error(`Release ${release} does not build. ${error.message}`);
    process.exitCode = 1;
  });
}
