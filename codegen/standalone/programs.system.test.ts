import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { describeWith } from '../../desktop/dev/testing/needs.ts';
import { Machine } from '../example/machine.ts';
import { readText } from '../sources.ts';
import { projectOf, ROOT } from '../testing/projects.ts';

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8' });
const compile = (cwd, ...args) => run(cwd, 'npm', '--prefix', ROOT, 'run', 'compile', '--', ...args);

function printedBy(root, ...args) {
  run(root, 'g++', '-std=c++17', ...args);
  return run(root, join(root, 'a.out'));
}

const SAID = `Feed me coins.
Yum. You have 1.00.
So close! 0.20 more.
Yum. You have 2.00.
Clunk. One moon cake, and 0.80 back.
No moon cake left. It was not me.
`;

it('the example runs as TypeScript, and its page shows what it says', () => {
  const machine = new Machine();
  const stock = () => machine.stock('moon cake', 120);
  const pay = () => machine.insert(100);
  const choose = () => machine.choose('moon cake');
  const lines = [stock, pay, choose, pay, choose, choose].map((step) => {
    step();
    return `${machine.display}\n`;
  });
  expect(lines.join('')).toBe(SAID);
  expect(readText(ROOT, 'docs/compiler.md')).toContain(SAID);
});

describeWith(['g++'], 'with plain g++', () => {
  it('the example says the same', () => {
    const root = projectOf({});
    compile(root, join(ROOT, 'codegen/example'), 'out', '--namespace', 'vending');
    expect(printedBy(root, '-I', 'out', join(ROOT, 'codegen/example/main.cpp'))).toBe(SAID);
  });

  it('two outputs share a program, each with its own runtime and codec', () => {
    const root = projectOf({
      'src/time.ts': 'export const MOST = 9;',
      'src/wire/job.ts': `import { number, schema, type Values } from 'twinpet/shared/runtime/schema.ts';
import { MOST } from '../time.ts';
export const JOB = schema({ maxBytes: 32 }, { size: number('n', { min: 0, max: MOST }) });
export type Job = Values<typeof JOB>;
function most(): number { return MOST; }
export class Limit { n = 0; most(): number { return most() + this.n; } }`,
      'main.cpp': `#include <iostream>
#include "a/wire/job.h"
#include "b/wire/job.h"
int main() {
  twinpet::Job first;
  twinpet::decode("{\\"n\\":4}", first);
  acme::N::EncodingBuffer<acme::N::Job> buffer;
  const acme::N::Text<16> json(acme::N::encode(acme::N::Job{acme::N::Limit().most() - first.size}, buffer));
  std::cout << json.view();
}`,
    });
    compile(root, 'src', 'a');
    expect(compile(root, 'src', 'b', '--namespace', 'acme::N')).toContain('Wrote b/time_.h');
    expect(printedBy(root, '-I', 'a', '-I', 'b', 'main.cpp')).toBe('{"n":5}');
  });
});
