import { type BinaryExpression, Node, type PrefixUnaryExpression, ts } from 'ts-morph';
import { BOOL, type Expression, INT, isObject } from '../model.ts';
import { refuse } from '../refusal.ts';
import { changesSomething, checkAnyOrder } from './effects.ts';
import { readExpression, readRaw } from './expressions.ts';
import type { Reader } from './reader.ts';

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
  return { kind: 'binary', type: orders ? BOOL : INT, operator, left, right };
}

function readEquality(node: BinaryExpression, operator: string, reader: Reader): Expression {
  // A literal takes its type from the other side, so that side is read first.
  const isLiteral = (side: Node): boolean => Node.isStringLiteral(side) || side.getText() === 'undefined';
  const sides = [node.getLeft(), node.getRight()];
  const [first, second] = isLiteral(sides[0]) ? sides.reverse() : sides;

  const left = readRaw(first, reader);
  if (isObject(left.type) || left.type.kind === 'table' || left.type.kind === 'predicate') refuse('comparison', node);
  if (second.getText() === 'undefined') {
    if (left.type.kind !== 'optional') refuse('comparison', node, 'Only an optional member can be undefined');
    const isPresent: Expression = { kind: 'isPresent', type: BOOL, operand: left };
    return operator === '!=' ? isPresent : { kind: 'unary', type: BOOL, operator: '!', operand: isPresent };
  }
  const right = readExpression(second, reader, left.type);
  checkAnyOrder([left, right], node);
  return { kind: 'binary', type: BOOL, operator, left, right };
}

function readFallback(node: BinaryExpression, reader: Reader): Expression {
  const operand = readRaw(node.getLeft(), reader);
  if (operand.type.kind !== 'optional') refuse('operator', node.getOperatorToken());
  if (changesSomething(operand)) refuse('order', node);
  const type = operand.type.item;
  const choice: Expression = {
    kind: 'conditional',
    type,
    condition: { kind: 'isPresent', type: BOOL, operand },
    whenTrue: { kind: 'unwrap', type, operand },
    whenFalse: readExpression(node.getRight(), reader, type),
  };
  return { kind: 'parentheses', type, operand: choice };
}
