// Where C++ needs parentheses. Nothing else writes them round an operand, so the printed code always parses as its tree.
import type { Doc } from './layout.ts';

/** From the loosest to the tightest. `prefix` is `-a` or `*a`, and `postfix` is a call, a member, an index or an atom. */
const LEVELS = ['?:', '||', '&&', '|', '^', '&', '== !=', '< <= > >=', '<< >>', '+ -', '* / %', 'prefix !', 'postfix'];
const LEVEL_OF = new Map(LEVELS.flatMap((row, level) => row.split(' ').map((operator) => [operator, level])));

const BITWISE = ['<<', '>>', '&', '|', '^'];
const COMPARISONS = ['==', '!=', '<', '<=', '>', '>='];

/** Code, and the operator at the top of it. */
export interface Printed {
  doc: Doc;
  operator: string;
}

function levelOf(operator: string): number {
  const level = LEVEL_OF.get(operator);
  if (level === undefined) throw new Error(`C++ has no operator ${operator}`);
  return level;
}

/** It would parse as it should, but compilers and readers ask for parentheses. */
function isUnclear(inner: string, outer: string): boolean {
  if (COMPARISONS.includes(outer)) return COMPARISONS.includes(inner) || inner === '!';
  if (BITWISE.includes(outer)) return inner !== outer && levelOf(inner) < levelOf('prefix');
  return outer === '||' && inner === '&&';
}

/** Binary operators group to the left, so only there may an operand of the same level stand bare. */
export function asOperand({ doc, operator }: Printed, outer: string, side: 'left' | 'right'): Doc {
  const lead = levelOf(operator) - levelOf(outer);
  const isBare = (lead > 0 || (lead === 0 && side === 'left')) && !isUnclear(operator, outer);
  return isBare ? doc : ['(', doc, ')'];
}

/** Whether `a + b + c` may be laid out as one run, which breaks as a whole. */
export function continuesRun(left: string, operator: string): boolean {
  return left === operator && !COMPARISONS.includes(operator);
}
