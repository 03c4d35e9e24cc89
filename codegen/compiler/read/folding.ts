// Works out what is constant, for the checks that a C++ compiler would make of it.
import type { Node } from 'ts-morph';
import * as integer from '../../../shared/runtime/integer.ts';
import { type Expression, isObject, operandsOf, slotsOf, subexpressionsOf } from '../model.ts';
import { refuse } from '../refusal.ts';

type Operation = (...operands: number[]) => number;

const UNARY: Record<string, Operation> = { '-': (a) => -a, '+': (a) => a, '~': (a) => ~a };

const BINARY: Record<string, Operation> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => Math.trunc(a / b),
  '%': (a, b) => a % b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
};

const BUILTIN: Record<string, Operation> = { ...integer, minOf: Math.min, maxOf: Math.max, absOf: Math.abs };

/** The functions of the C++ runtime that can run as it compiles. */
const CONSTANT_BUILTINS = [...Object.keys(BUILTIN), 'length', 'nameOf', 'recordOf', 'everyWord', 'value_or'];

function operationOf(expression: Expression): Operation | undefined {
  if (expression.kind === 'unary') return UNARY[expression.operator];
  if (expression.kind === 'binary') return BINARY[expression.operator];
  return expression.kind === 'builtin' ? BUILTIN[expression.name] : undefined;
}

/** What a name, or a part of a constant, always stands for. Failing that, the expression itself. */
export function resolved(expression: Expression): Expression {
  switch (expression.kind) {
    case 'constant':
      return resolved(expression.declaration.value);
    case 'variable': {
      const { role, type, isReference, shows, sources } = expression.variable;
      const isFixed = role === 'const' && (isReference || shows || !isObject(type));
      return isFixed && sources.length > 0 ? resolved(sources[0]) : expression;
    }
    case 'wrap':
    case 'unwrap':
      return resolved(expression.operand);
    case 'lend':
      return expression.type.kind === 'table' && expression.operand.kind !== 'member'
        ? resolvedItems(expression)
        : expression;
    case 'member':
    case 'index': {
      const owner = resolved(expression.owner);
      if (owner.kind !== 'aggregate') return expression;
      const key = expression.kind === 'member' ? expression.name : folded(expression.index);
      const item =
        owner.items[typeof key === 'number' ? key : (slotsOf(owner.type)?.findIndex(({ name }) => name === key) ?? -1)];
      return item ? resolved(item.value) : expression;
    }
    default:
      return expression;
  }
}

function resolvedItems(lent: Expression & { operand: Expression }): Expression {
  const items = resolved(lent.operand);
  return items.kind === 'aggregate' ? items : lent;
}

/** How many items it always has, if that can be told. */
function lengthOf(owner: Expression): number | undefined {
  const value = resolved(owner);
  const { type } = value.kind === 'lend' ? value.operand : value;
  if (type.kind === 'array') return Number(folded(type.capacity));
  if (type.kind !== 'table') return undefined;
  if (value.kind === 'builtin' && value.name === 'everyWord' && type.item.kind === 'enum')
    return type.item.declaration.words.length;
  return value.kind === 'aggregate' ? value.items.length : value.kind === 'blank' ? 0 : undefined;
}

/** The integer or the word that an expression always gives, if that can be told. */
export function folded(expression: Expression): number | string | undefined {
  const value = resolved(expression);
  if (value.kind === 'number') return Number(value.text.replaceAll('_', ''));
  if (value.kind === 'word') return value.value;
  if (value.kind === 'builtin' && value.name === 'nameOf') return folded(value.args[0]);
  if (value.kind === 'builtin' && value.name === 'length' && value.owner) return lengthOf(value.owner);
  const operation = operationOf(value);
  const operands = operation ? operandsOf(value).map(folded) : [];
  return operands.every((operand) => typeof operand === 'number') ? operation?.(...operands) : undefined;
}

/** Whether C++ can work it out as it compiles. */
export function isConstantExpression(expression: Expression): boolean {
  return subexpressionsOf(expression).every((each) => {
    if (each.kind === 'builtin') return CONSTANT_BUILTINS.includes(each.name);
    if (each.kind === 'blank' && each.type.kind === 'struct') return !each.type.declaration.methods;
    return !['variable', 'call', 'predicateCall', 'lend'].includes(each.kind);
  });
}

export function isInteger(value: unknown): value is number {
  return typeof value === 'number' && value === (value | 0);
}

/** Refuses the last operand of a division or a shift, where it is a constant that C++ leaves undefined. */
export function checkLastOperand(operation: string, operand: Expression, node: Node): void {
  const value = folded(operand);
  if (typeof value !== 'number') return;
  if (['%', '/'].includes(operation) && value === 0) refuse('undefined', node, 'This divides by zero');
  if (['<<', '>>', 'mulShift'].includes(operation) && (value < 0 || value > 31))
    refuse('undefined', node, `A shift is by 0 to 31 bits, not ${value}`);
}

/** Refuses an index that is out of range whatever the program is given. */
export function checkIndex(owner: Expression, index: Expression, node: Node): void {
  const at = folded(index);
  const room = 'capacity' in owner.type ? folded(owner.type.capacity) : lengthOf(owner);
  if (typeof at === 'number' && (at < 0 || at >= Number(room))) refuse('undefined', node, `There is no item ${at}`);
  const isOwnLength = index.kind === 'builtin' && index.name === 'length' && isSamePlace(index.owner, owner);
  if (isOwnLength) refuse('undefined', node, 'The last item is at `length - 1`');
}

function isSamePlace(a: Expression | undefined, b: Expression): boolean {
  if (a?.kind === 'variable') return b.kind === 'variable' && a.variable === b.variable;
  return a?.kind === 'member' && b.kind === 'member' && a.name === b.name && isSamePlace(a.owner, b.owner);
}

export function withoutOverflow(expression: Expression, node: Node): Expression {
  const value = folded(expression);
  if (typeof value === 'number' && !isInteger(value)) refuse('undefined', node, `${value} does not fit in 32 bits`);
  return expression;
}
