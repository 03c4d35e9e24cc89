import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { readText } from '../../../codegen/sources.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';
import { type Benchmark, percentile } from './measurement.ts';

const EDITS = 9;
const SOURCE = 'shared/pet/table.ts';
const HEADER = 'firmware/generated/pet/table.h';
const PASSAGE = "anySession(pet, 'running')";

export const watching: Benchmark = {
  title: 'An edit under --watch',
  async take(root) {
    for (const folder of ['shared', 'docs', 'firmware/generated', 'desktop/generated'])
      cpSync(join(PACKAGE_ROOT, folder), join(root, folder), { recursive: true });
    const source = readText(root, SOURCE) ?? '';
    const args = ['--import', 'tsx', 'desktop/dev/build/gen.ts', '--watch', '--root', root];
    const watcher = spawn(process.execPath, args, { cwd: PACKAGE_ROOT, stdio: ['ignore', 'pipe', 'inherit'] });
    const closed = once(watcher, 'close');
    const seconds: number[] = [];
    let edit: { line: string; savedMs: number } | undefined;
    // The watcher says this once it has written every file.
    for await (const text of createInterface(watcher.stdout)) {
      if (!text.startsWith('Watching')) continue;
      const doneMs = performance.now();
      if (edit && !readText(root, HEADER)?.includes(edit.line)) break;
      if (edit && seconds.push((doneMs - edit.savedMs) / 1000) === EDITS) break;
      await sleep(1000);
      edit = { line: `${seconds.length + 1000} > `, savedMs: performance.now() };
      writeFileSync(join(root, SOURCE), source.replace(PASSAGE, `${edit.line}pet.sessions.length && ${PASSAGE}`));
    }
    watcher.kill();
    await closed;
    if (seconds.length < EDITS) throw new Error(`An edit of ${SOURCE} did not reach ${HEADER}`);
    return [
      { what: `Save to header, median of ${EDITS}`, value: percentile(seconds, 50), unit: 's', goal: 1 },
      { what: 'The first', value: seconds[0], unit: 's' },
      { what: 'The slowest', value: Math.max(...seconds), unit: 's' },
    ];
  },
};
