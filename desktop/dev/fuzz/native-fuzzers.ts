// Builds the firmware's fuzzers with libFuzzer, ASan and UBSan, and runs them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { compileTogether, runTool, SANITIZER_FLAGS, unitsIn } from '../firmware/native.ts';
import type { Outcome } from './outcome.ts';
import { dictionary, SEEDS } from './seeds.ts';

const FLAGS = [...SANITIZER_FLAGS, '-fsanitize=fuzzer', '-gline-tables-only'];
const GUIDANCE = ['-fsanitize-coverage-ignorelist=firmware/fuzz/unguided.txt'];
const BOARD = ['firmware/boards/scripted/board.cpp', 'firmware/boards/esp32/crypto.cpp'];
const MOST_BYTES = 8192;
const HANG_SECONDS = 30;

/** In two halves, side by side. */
export async function buildFuzzers(folder: string): Promise<void> {
  const halves = [unitsIn('app').filter((path) => path !== 'firmware/app/app.cpp'), [...unitsIn('fuzz'), ...BOARD]];
  const objects = halves.map((_, index) => join(folder, `${index}.o`));
  await Promise.all(
    halves.map((units, index) =>
      compileTogether('clang++', [...FLAGS, ...GUIDANCE, '-c', '-o', objects[index]], units),
    ),
  );
  await runTool('clang++', [...FLAGS, ...objects, '-lmbedcrypto', '-o', join(folder, 'fuzzer')]);
  writeFileSync(join(folder, 'dictionary'), dictionary());
}

/** What it learns stays in the folder, and the next run goes on from there. */
export async function runNativeFuzzer(folder: string, name: string, seconds: number): Promise<Outcome> {
  const [program, corpus] = [join(folder, 'fuzzer'), join(folder, name)];
  mkdirSync(corpus, { recursive: true });
  for (const [index, seed] of SEEDS[name]().entries()) writeFileSync(join(corpus, `seed-${index}`), seed);
  const options = {
    max_total_time: seconds,
    max_len: MOST_BYTES,
    timeout: HANG_SECONDS,
    dict: join(folder, 'dictionary'),
    artifact_prefix: `${corpus}-`,
    entropic_scale_per_exec_time: 1,
    print_final_stats: 1,
    verbosity: 0,
  };
  const flags = Object.entries(options).map(([key, value]) => `-${key}=${value}`);
  // The shell's `time` is the one way to learn a child's CPU time.
  const child = spawn('bash', ['-c', 'time "$@"', 'bash', program, ...flags, corpus], {
    env: { ...process.env, TWINPET_FUZZ: name, TIMEFORMAT: 'cpu %U %S', LC_ALL: 'C' },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const [log, [code]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  const [, user, system] = /^cpu (\S+) (\S+)$/m.exec(log) ?? [];
  const input = /Test unit written to (.+)/.exec(log)?.[1];
  return {
    runs: Number(/number_of_executed_units: (\d+)/.exec(log)?.[1] ?? 0),
    cpuSeconds: Number(user) + Number(system),
    finding: code === 0 ? undefined : `${log}\nRun it alone: TWINPET_FUZZ=${name} ${program} ${input ?? corpus}`,
  };
}
