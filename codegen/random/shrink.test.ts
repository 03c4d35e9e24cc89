import { expect, it } from 'vitest';
import { binary, conditional, prefix, textOf } from './code.ts';
import { shrunk } from './shrink.ts';
import { programOf } from './write/program.ts';

it('prints only the parentheses that TypeScript needs', () => {
  const sum = binary('a', '+', 'b');
  expect(textOf(binary(sum, '<<', binary(sum, '*', prefix('-', sum))))).toBe('a + b << (a + b) * - (a + b)');
  expect(textOf(conditional(conditional('a', 'b', 'c'), sum, conditional('a', 'b', 'c')))).toBe(
    '(a ? b : c) ? a + b : a ? b : c',
  );
});

it('writes the same program for a seed each time, and another for the next', () => {
  expect(textOf(programOf(7))).toBe(textOf(programOf(7)));
  expect(textOf(programOf(8))).not.toBe(textOf(programOf(7)));
});

it('shrinks a program to little more than what makes it fail', () => {
  const fails = (text) => /<<= .* \? /.test(text);
  const programs = Array.from({ length: 100 }, (_, seed) => programOf(seed));
  const program = programs.find((each) => fails(textOf(each)) && textOf(each).length > 2000);
  const small = shrunk(program, (texts) => texts.map(fails));
  expect(fails(small)).toBe(true);
  expect(small.length).toBeLessThan(500);
});
