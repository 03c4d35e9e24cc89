// Runs programs in both languages. Each must be refused, or note the same numbers in both.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Refusal } from '../compiler/refusal.ts';
import { writeBatch } from './batch.ts';
import { type Failure, runAsCpp } from './run-as-cpp.ts';
import { runInNode } from './run-in-node.ts';
import { type Translation, translate } from './translate.ts';

export type Verdict = { kind: 'agrees' } | { kind: 'refused'; refusal: Refusal } | Failure;

export const isFailure = (verdict: Verdict): verdict is Failure => 'detail' in verdict;

function compared(inNode?: number[] | Error, asCpp?: number[] | Failure): Verdict {
  if (!inNode || !asCpp) throw new Error('A program was neither refused nor run');
  if (!Array.isArray(inNode)) return { kind: 'throws in Node', detail: String(inNode) };
  if (!Array.isArray(asCpp)) return asCpp;
  const at = (inNode.length > asCpp.length ? inNode : asCpp).findIndex((_, index) => inNode[index] !== asCpp[index]);
  if (at < 0) return { kind: 'agrees' };
  return { kind: 'disagrees', detail: `Note ${at + 1} is ${inNode[at]} in Node and ${asCpp[at]} in C++` };
}

/** Halves the batch until it knows which programs the compiler crashes on. */
function afterCrash(error: unknown, programs: string[], compiler: typeof translate): Verdict[] {
  if (programs.length === 1) return [{ kind: 'crashes the compiler', detail: String((error as Error).stack) }];
  const half = programs.length >> 1;
  return [programs.slice(0, half), programs.slice(half)].flatMap((some) => judge(some, compiler));
}

export function judge(programs: string[], compiler = translate): Verdict[] {
  const folder = mkdtempSync(join(tmpdir(), 'twinpet-random-'));
  try {
    writeBatch(folder, programs);
    let translation: Translation;
    try {
      translation = compiler(folder);
    } catch (error) {
      return afterCrash(error, programs, compiler);
    }
    const { refusals, headers } = translation;
    const inNode = runInNode(
      folder,
      [...programs.keys()].filter((index) => !refusals.has(index)),
    );
    const asCpp = runAsCpp(folder, headers);
    return programs.map((_, index) => {
      const refusal = refusals.get(index);
      return refusal ? { kind: 'refused', refusal } : compared(inNode.get(index), asCpp.get(index));
    });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
