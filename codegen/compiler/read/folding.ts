// Works out constant integers, for the checks that a C++ compiler would make of them.
import type { Node } from 'ts-morph';
import * as integer from '../../../shared/runtime/integer.ts';
import { type Expression, operandsOf } from '../model.ts';
import { refuse } from '../refusal.ts';

type Operation = (...operands: number[]) => number;

const UNARY: Record<string, Operation> = { '-': (a) => -a, '+': (a) => a, '~': (a) => ~a };

const BINARY: Record<string, Operation> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '%': (a, b) => a % b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
};

const BUILTIN: Record<string, Operation> = {
  ...integer,
  div: (a, b) => Math.trunc(a / b),
  minOf: Math.min,
  maxOf: Math.max,
  absOf: Math.abs,
};

function operationOf(expression: Expression): Operation | undefined {
  if (expression.kind === 'unary') return UNARY[expression.operator];
  if (expression.kind === 'binary') return BINARY[expression.operator];
  return expression.kind === 'builtin' ? BUILTIN[expression.name] : undefined;
}

/** The integer or the word that an expression always gives, if that can be told. */
export function folded(expression: Expression): number | string | undefined {
  if (expression.kind === 'number') return Number(expression.text.replaceAll('_', ''));
  if (expression.kind === 'word') return expression.value;
  if (expression.kind === 'constant') return folded(expression.declaration.value);
  if (expression.kind === 'parentheses') return folded(expression.operand);
  const operation = operationOf(expression);
  const operands = operation ? operandsOf(expression).map(folded) : [];
  return operands.every((operand) => typeof operand === 'number') ? operation?.(...operands) : undefined;
}

export function isInteger(value: unknown): value is number {
  return typeof value === 'number' && value === (value | 0);
}

/** Refuses the last operand of a division or a shift, where it is a constant that C++ leaves undefined. */
export function checkLastOperand(operation: string, operand: Expression, node: Node): void {
  const value = folded(operand);
  if (typeof value !== 'number') return;
  if (['%', 'div'].includes(operation) && value === 0) refuse('undefined', node, 'This divides by zero');
  if (['<<', '>>', 'mulShift'].includes(operation) && (value < 0 || value > 31))
    refuse('undefined', node, `A shift is by 0 to 31 bits, not ${value}`);
}

export function withoutOverflow(expression: Expression, node: Node): Expression {
  const value = folded(expression);
  if (typeof value === 'number' && !isInteger(value)) refuse('undefined', node, `${value} does not fit in 32 bits`);
  return expression;
}
