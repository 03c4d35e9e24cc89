// GCC evaluates arguments from right to left, so it shows a fault of order that Clang would hide.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { entryOf, programIn, ROOT, writeFile } from './batch.ts';
import type { Translation } from './translate.ts';

export interface Failure {
  kind: 'crashes the compiler' | 'throws in Node' | 'does not compile as C++' | 'stops as C++' | 'disagrees';
  detail: string;
}

/** These warn of a condition that is always true or always false, which is the program's own doing. */
const OF_THE_PROGRAM = ['tautological-compare', 'type-limits', 'bool-compare'];

const FLAGS = [
  ...['-std=c++17', '-O0', '-DTWINPET_CHECKED', '-D_GLIBCXX_ASSERTIONS', `-I${join(ROOT, 'firmware')}`, '-I.'],
  ...['-fsanitize=address,undefined', '-fno-sanitize-recover=all', '-funsigned-char', '-fno-exceptions', '-pipe'],
  // Checks that are calls take less time to compile, and no generated code casts a pointer.
  ...['--param=asan-instrumentation-with-call-threshold=0', '-fno-sanitize=alignment'],
  ...['-Wall', '-Wextra', '-Werror', ...OF_THE_PROGRAM.map((name) => `-Wno-${name}`)],
];

/** It prints a line for each program, from the one that its argument counts to. */
function mainOf(headers: string[], indices: number[]): string {
  return `#include <cstdio>
#include <cstdlib>
${headers.map((path) => `#include "${path}"`).join('\n')}
using namespace twinpet;
static Notes notes;

int main(int, char** arguments) {
  for (int index = atoi(arguments[1]); index < ${indices.length}; ++index) {
    notes.numbers.clear();
${indices.map((each, place) => `    if (index == ${place}) ${entryOf(each)}(notes);`).join('\n')}
    for (const int32_t number : notes.numbers) printf("%d ", number);
    puts("");
    fflush(stdout);
  }
}
`;
}

function run(
  folder: string,
  command: string,
  args: string[],
  seconds: number,
): ReturnType<typeof spawnSync> & { stdout: string; stderr: string } {
  const env = { ...process.env, LC_ALL: 'C', ASAN_OPTIONS: 'detect_stack_use_after_return=1:detect_leaks=0' };
  return spawnSync(command, args, { cwd: folder, env, encoding: 'utf8', maxBuffer: 2 ** 28, timeout: seconds * 1000 });
}

/** Each error, under the program in which it lies or whose use of a template led to it. */
function errorsIn(output: string): Map<number, string> {
  const errors = new Map<number, string>();
  let latest: number | undefined;
  const lines = output.split('\n');
  for (const [at, line] of lines.entries()) {
    latest = programIn(line) ?? latest;
    if (line.includes('error: ') && latest !== undefined && !errors.has(latest))
      errors.set(latest, lines.slice(at, at + 3).join('\n'));
  }
  return errors;
}

/** What each of the programs notes, or how it fails. */
export function runAsCpp(folder: string, headers: Translation['headers']): Map<number, number[] | Failure> {
  const paths = headers.map(([path]) => path);
  const indices = paths.flatMap((path) => programIn(path) ?? []);
  const results = new Map<number, number[] | Failure>();
  if (indices.length === 0) return results;
  for (const [path, text] of headers) writeFile(folder, path, text);
  writeFile(folder, 'main.cpp', mainOf(paths, indices));

  const build = run(folder, 'g++', [...FLAGS, 'main.cpp', '-o', 'programs'], 600);
  if (build.status !== 0) {
    const errors = errorsIn(build.stderr ?? '');
    if (errors.size === 0) throw build.error ?? new Error(build.stderr);
    for (const [index, detail] of errors) results.set(index, { kind: 'does not compile as C++', detail });
    const others = headers.filter(([path]) => !errors.has(programIn(path) ?? -1));
    return new Map([...results, ...runAsCpp(folder, others)]);
  }

  while (results.size < indices.length) {
    const { stdout, stderr, signal } = run(folder, './programs', [String(results.size)], 60);
    for (const line of stdout.split('\n').slice(0, -1))
      results.set(indices[results.size], line.split(' ').slice(0, -1).map(Number));
    const detail = stderr.split('\n').slice(0, 6).join('\n') || `It ended with ${signal}`;
    if (results.size < indices.length) results.set(indices[results.size], { kind: 'stops as C++', detail });
  }
  return results;
}
