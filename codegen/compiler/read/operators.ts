import { type BinaryExpression, Node, type PrefixUnaryExpression, ts } from 'ts-morph';
import { BOOL, builtinCall, type Expression, heldBy, INT, withoutParentheses } from '../model.ts';
import { refuse } from '../refusal.ts';
import { changesSomething, checkAnyOrder } from './effects.ts';
import { readExpression, readRaw } from './expressions.ts';
import { checkLastOperand, folded } from './folding.ts';
import type { Reader } from './reader.ts';
import { isPlain } from './types.ts';

const ARITHMETIC = ['+', '-', '*', '%', '<<', '>>', '&', '|', '^'];
const ORDERING = ['<', '<=', '>', '>='];

export function isAssignment(node: Node): node is BinaryExpression {
  const operator = Node.isBinaryExpression(node) ? node.getOperatorToken().getKind() : ts.SyntaxKind.Unknown;
  return operator >= ts.SyntaxKind.FirstAssignment && operator <= ts.SyntaxKind.LastAssignment;
}

export function checkArithmetic(operator: string, token: Node): void {
  if (!ARITHMETIC.includes(operator)) refuse(operator === '/' ? 'division' : 'operator', token);
}

export function readUnary(node: PrefixUnaryExpression, reader: Reader): Expression {
  const operator = ts.tokenToString(node.getOperatorToken()) ?? '';
  if (operator === '++' || operator === '--') refuse('order', node);
  const type = operator === '!' ? BOOL : INT;
  return { kind: 'unary', type, operator, operand: readExpression(node.getOperand(), reader, type) };
}

export function readBinary(node: BinaryExpression, reader: Reader): Expression {
  const token = node.getOperatorToken();
  const operator = token.getText();
  if (isAssignment(node as Node)) refuse('order', node);
  if (operator === '===' || operator === '!==') return readEquality(node, operator.slice(0, 2), reader);
  if (operator === '??') return readFallback(node, reader);
  if (operator === '&&' || operator === '||') {
    const [left, right] = [node.getLeft(), node.getRight()].map((side) => readExpression(side, reader, BOOL));
    return { kind: 'binary', type: BOOL, operator, left, right };
  }

  const orders = ORDERING.includes(operator);
  if (!orders) checkArithmetic(operator, token);
  const [left, right] = [node.getLeft(), node.getRight()].map((side) => readExpression(side, reader));
  if (left.type.kind !== 'int' || right.type.kind !== 'int') refuse(orders ? 'comparison' : 'allocation', node);
  checkAnyOrder([left, right], node);
  checkLastOperand(operator, right, node.getRight());
  return operator === '<<'
    ? shiftedLeft(left, right)
    : { kind: 'binary', type: orders ? BOOL : INT, operator, left, right };
}

/** C++17 leaves `<<` undefined for a negative number and for bits that fall off, where TypeScript wraps. */
export function shiftedLeft(left: Expression, right: Expression): Expression {
  const shift = (value: Expression): Expression => ({ kind: 'binary', type: INT, operator: '<<', left: value, right });
  const value = Number(folded(left));
  const isDefined = value === 1 || (value >= 0 && value * 2 ** Number(folded(right)) < 2 ** 31);
  return isDefined
    ? shift(left)
    : builtinCall('wrapMul', INT, [withoutParentheses(left), shift({ kind: 'number', type: INT, text: '1' })]);
}

function readEquality(node: BinaryExpression, operator: string, reader: Reader): Expression {
  // A literal takes its type from the other side, so that side is read first.
  const isLiteral = (side: Node): boolean => Node.isStringLiteral(side) || side.getText() === 'undefined';
  const sides = [node.getLeft(), node.getRight()];
  const [first, second] = isLiteral(sides[0]) ? sides.reverse() : sides;

  const left = readRaw(first, reader);
  if (!isPlain(heldBy(left.type))) refuse('comparison', node);
  if (second.getText() === 'undefined') {
    if (left.type.kind !== 'optional') refuse('comparison', node, 'Only an optional member can be undefined');
    const isPresent: Expression = { kind: 'isPresent', type: BOOL, operand: left };
    return operator === '!=' ? isPresent : { kind: 'unary', type: BOOL, operator: '!', operand: isPresent };
  }
  const right = readExpression(second, reader, left.type);
  if (!isPlain(heldBy(right.type))) refuse('comparison', node);
  checkAnyOrder([left, right], node);
  return { kind: 'binary', type: BOOL, operator, left, right };
}

function readFallback(node: BinaryExpression, reader: Reader): Expression {
  const operand = readRaw(node.getLeft(), reader);
  if (operand.type.kind !== 'optional') refuse('operator', node.getOperatorToken());
  if (changesSomething(operand)) refuse('order', node);
  const type = operand.type.item;
  const whenFalse = readExpression(node.getRight(), reader, type);
  if (!isPlain(whenFalse.type)) refuse('mismatch', node.getRight());
  // `value_or` works its argument out even when it is not needed.
  if (folded(whenFalse) !== undefined)
    return { kind: 'builtin', type, name: 'value_or', owner: operand, args: [whenFalse], changesOwner: false };
  const choice: Expression = {
    kind: 'conditional',
    type,
    condition: { kind: 'isPresent', type: BOOL, operand },
    whenTrue: { kind: 'unwrap', type, operand },
    whenFalse,
  };
  return { kind: 'parentheses', type, operand: choice };
}
