// Judges the programs of a range of seeds, and describes what it finds.
import { type Code, laidOut, textOf } from './code.ts';
import { isFailure, judge, type Verdict } from './judge.ts';
import type { Failure } from './run-as-cpp.ts';
import { shrunk } from './shrink.ts';
import { programOf } from './write/program.ts';

const PROGRAMS_AT_ONCE = 125;

export function* verdictsOf(first: number, count: number): Generator<[seed: number, verdict: Verdict]> {
  for (let done = 0; done < count; done += PROGRAMS_AT_ONCE) {
    const seeds = Array.from({ length: Math.min(PROGRAMS_AT_ONCE, count - done) }, (_, index) => first + done + index);
    const verdicts = judge(seeds.map((seed) => textOf(programOf(seed))));
    for (const [index, seed] of seeds.entries()) yield [seed, verdicts[index]];
  }
}

function smallest(program: Code, { kind }: Failure): string {
  return shrunk(program, (programs) => judge(programs).map((verdict) => verdict.kind === kind));
}

/** Shrinks the program first, which takes about as long as judging a few hundred. */
export function reportOf(seed: number, failure: Failure): string {
  const program = smallest(programOf(seed), failure);
  const [verdict] = judge([program]);
  const { kind, detail } = isFailure(verdict) ? verdict : failure;
  return `Seed ${seed} ${kind}:\n\n${laidOut(program)}\n\n${detail}\nRun it alone: npm run random -- ${seed}`;
}
