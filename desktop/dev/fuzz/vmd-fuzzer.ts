import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { checkFile, damagedFile } from './damaged-vmd.ts';
import type { Outcome } from './outcome.ts';

/** No file here is more than a few kilobytes. */
const SLOWEST_SECONDS = 2;

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The importer is TypeScript, so it needs no sanitizer, and has no libFuzzer. Every run tries the same files in order. */
export async function runVmdFuzzer(folder: string, seconds: number): Promise<Outcome> {
  const [endMs, startCpu] = [performance.now() + seconds * 1000, cpuSeconds()];
  let runs = 0;
  let finding: string | undefined;
  while (!finding && performance.now() < endMs) {
    const [file, before] = [damagedFile(++runs), cpuSeconds()];
    try {
      checkFile(file);
      if (cpuSeconds() - before > SLOWEST_SECONDS) throw new Error(`it took more than ${SLOWEST_SECONDS} s`);
    } catch (error) {
      const path = join(folder, `vmd-crash-${runs}`);
      writeFileSync(path, file);
      finding = `${(error as Error).stack}\nThe file is ${path}`;
    }
    await setImmediate();
  }
  return { runs, cpuSeconds: cpuSeconds() - startCpu, finding };
}
