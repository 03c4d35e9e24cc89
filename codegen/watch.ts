// `npm run gen -- --watch`. The generator stays warm in a process of its own, which is replaced when its code changes.
import { type ChildProcess, fork } from 'node:child_process';
import { type FSWatcher, readdirSync, watch as watchFolder } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { filesUnder, readText } from './sources.ts';

const GENERATOR_ROOT = fileURLToPath(new URL('..', import.meta.url));
/** An editor may take several steps to save a file. */
const SETTLE_MS = 30;

/** The generator imports these parts of shared/, and runs the rest afresh each time. */
function generatorCode(): string {
  const folders = ['codegen', 'shared/runtime'].flatMap((folder) => filesUnder(GENERATOR_ROOT, folder));
  return [...folders, 'shared/text/font.ts'].map((path) => readText(GENERATOR_ROOT, path)).join('\0');
}

/** On Linux, Node's `recursive` follows each file's inode, and so loses a file that is saved by renaming another. */
function watchTree(folder: string, onChange: () => void, watchers: FSWatcher[]): void {
  try {
    watchers.push(watchFolder(folder, onChange).on('error', onChange));
    for (const entry of readdirSync(folder, { withFileTypes: true }))
      if (entry.isDirectory()) watchTree(join(folder, entry.name), onChange, watchers);
  } catch (error) {
    // A folder that has just gone is a change in its parent.
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
}

/** Resolves once the generator has run, or has died. */
function run(generator: ChildProcess): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      generator.off('message', finish).off('exit', finish);
      resolve();
    };
    generator.on('message', finish).on('exit', finish);
    generator.send('generate', (error) => error && finish());
  });
}

export async function watch(root: string): Promise<never> {
  if (filesUnder(root, 'shared').length === 0) throw new Error(`There is nothing to watch in ${join(root, 'shared')}.`);
  let generator: ChildProcess | undefined;
  let loadedCode = '';
  for (;;) {
    const watchers: FSWatcher[] = [];
    const changed = new Promise<void>((resolve) => {
      for (const folder of ['shared', 'codegen']) watchTree(join(root, folder), resolve, watchers);
    });
    const code = generatorCode();
    if (!generator?.connected || code !== loadedCode) {
      generator?.kill();
      // A larger young heap saves a tenth of the time.
      const execArgv = [...process.execArgv, '--max-semi-space-size=64'];
      generator = fork(new URL('warm-generator.ts', import.meta.url), [root], { execArgv });
      loadedCode = code;
    }
    await run(generator);
    console.log('Watching shared/ for changes.');
    await changed;
    await sleep(SETTLE_MS);
    for (const watcher of watchers) watcher.close();
  }
}
