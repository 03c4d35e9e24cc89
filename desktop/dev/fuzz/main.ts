// `npm run fuzz -- SECONDS [NAME...]` runs each fuzzer for that long, two at a time.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../package-root.ts';
import { buildFuzzers, runNativeFuzzer } from './native-fuzzers.ts';
import { SEEDS } from './seeds.ts';
import { runVmdFuzzer } from './vmd-fuzzer.ts';

const FOLDER = join(PACKAGE_ROOT, '.cache', 'fuzz');
const NAMES = [...Object.keys(SEEDS), 'vmd'];

const [seconds, ...wanted] = process.argv.slice(2);
if (!/^[1-9]\d*$/.test(seconds) || wanted.some((name) => !NAMES.includes(name))) {
  console.error(`Usage: npm run fuzz -- SECONDS [${NAMES.join(' ')}]`);
  process.exit(2);
}
const waiting = wanted.length > 0 ? wanted : NAMES;

async function runWaiting(): Promise<void> {
  for (let name = waiting.shift(); name; name = waiting.shift()) {
    const { runs, cpuSeconds, finding } = await (name === 'vmd'
      ? runVmdFuzzer(FOLDER, Number(seconds))
      : runNativeFuzzer(FOLDER, name, Number(seconds)));
    const effort = `${runs.toLocaleString('en')} inputs in ${cpuSeconds.toFixed(1)} s of CPU`;
    console.log(`${name}: ${effort}, ${finding ? `FAILED\n${finding}` : 'no finding'}`);
    if (finding) process.exitCode = 1;
  }
}

mkdirSync(FOLDER, { recursive: true });
if (waiting.some((name) => name in SEEDS)) await buildFuzzers(FOLDER);
await Promise.all([runWaiting(), runWaiting()]);
