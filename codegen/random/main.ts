// npm run random -- FIRST [COUNT]
import { reportOf, verdictsOf } from './check.ts';
import { laidOut, textOf } from './code.ts';
import { isFailure } from './judge.ts';
import { programOf } from './write/program.ts';

const [first, count = 1, extra] = process.argv.slice(2).map(Number);
if (!Number.isInteger(first) || !Number.isInteger(count) || count < 1 || extra !== undefined) {
  console.error('Usage: npm run random -- FIRST_SEED [COUNT]');
  process.exit(2);
}

if (count === 1) console.log(`${laidOut(textOf(programOf(first)))}\n`);
const tally = { agreed: 0, refused: 0, failed: 0 };
const rules = new Map<string, number>();
for (const [seed, verdict] of verdictsOf(first, count)) {
  if (isFailure(verdict)) {
    console.log(`Seed ${seed} FAILED: it ${verdict.kind}.\n${verdict.detail}\n`);
    // One fault usually fails many seeds, and shrinking is slow.
    if (tally.failed++ === 0) console.log(`${reportOf(seed, verdict)}\n`);
  } else if (verdict.kind === 'refused') {
    const { rule, message } = verdict.refusal;
    if (count === 1) console.log(`${message}\n`);
    rules.set(rule, (rules.get(rule) ?? 0) + 1);
    tally.refused++;
  } else tally.agreed++;
}

const byRule = [...rules].sort(([, a], [, b]) => b - a).map(([rule, times]) => `${rule} ${times}`);
console.log(`${tally.agreed} agreed, ${tally.refused} were refused and ${tally.failed} failed.`);
if (byRule.length > 0) console.log(`Refusals: ${byRule.join(', ')}.`);
process.exitCode = tally.failed > 0 ? 1 : 0;
