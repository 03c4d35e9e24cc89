import { type BinaryExpression, Node, type PrefixUnaryExpression, ts } from 'ts-morph';
import { BOOL, builtinCall, type Expression, heldBy, INT, isObject, isPlain, numberOf, type Type } from '../model.ts';
import { isPlace } from '../places.ts';
import { refuse } from '../refusal.ts';
import { choiceOf, commonTypeOf, converted, isPresent, isUndefined, unwrapped } from './conversions.ts';
import { readBranch, readExpression, readRaw } from './expressions.ts';
import { checkLastOperand, folded, isConstantExpression } from './folding.ts';
import { changesSomething, checkAnyOrder } from './order.ts';
import type { Reader } from './reader.ts';
import { isSameType } from './types.ts';

const ARITHMETIC = ['+', '-', '*', '%', '<<', '>>', '&', '|', '^'];
const ORDERING = ['<', '<=', '>', '>='];

export function isAssignment(node: Node): node is BinaryExpression {
  const operator = Node.isBinaryExpression(node) ? node.getOperatorToken().getKind() : ts.SyntaxKind.Unknown;
  return operator >= ts.SyntaxKind.FirstAssignment && operator <= ts.SyntaxKind.LastAssignment;
}

export function checkArithmetic(operator: string, token: Node): void {
  if (!ARITHMETIC.includes(operator)) refuse(operator === '/' ? 'division' : 'operator', token);
}

const not = (operand: Expression): Expression => ({ kind: 'unary', type: BOOL, operator: '!', operand });

export function readUnary(node: PrefixUnaryExpression, reader: Reader): Expression {
  const operator = ts.tokenToString(node.getOperatorToken()) ?? '';
  if (operator === '++' || operator === '--') refuse('order', node);
  const type = operator === '!' ? BOOL : INT;
  return { kind: 'unary', type, operator, operand: readExpression(node.getOperand(), reader, type) };
}

export function readBinary(node: BinaryExpression, reader: Reader, wanted?: Type): Expression {
  const token = node.getOperatorToken();
  const operator = token.getText();
  if (isAssignment(node as Node)) refuse('order', node);
  if (operator === '===' || operator === '!==') return readEquality(node, operator.slice(0, 2), reader);
  if (operator === '??') return fallbackOf(readRaw(node.getLeft(), reader), node.getRight(), token, reader, wanted);
  if (operator === '&&' || operator === '||') {
    const [left, right] = [node.getLeft(), node.getRight()].map((side) => readExpression(side, reader, BOOL));
    // TypeScript gives one of the operands, which is as good as a boolean only where it is tested.
    const givesObject = [left, right].some(({ kind }) => kind === 'isPresent') && !node.getType().isBoolean();
    if (givesObject && wanted !== BOOL && !node.getType().isBooleanLiteral()) refuse('truthiness', node);
    return { kind: 'binary', type: BOOL, operator, left, right };
  }

  const orders = ORDERING.includes(operator);
  if (!orders) checkArithmetic(operator, token);
  const [left, right] = [node.getLeft(), node.getRight()].map((side) => readExpression(side, reader));
  const areNumbers = left.type.kind === 'int' && right.type.kind === 'int';
  if (!areNumbers && !(orders && sortAlike(left, right))) refuse(orders ? 'comparison' : 'allocation', node);
  checkAnyOrder([left, right], node);
  checkLastOperand(operator, right, node.getRight());
  return operator === '<<'
    ? shiftedLeft(left, right)
    : { kind: 'binary', type: orders ? BOOL : INT, operator, left, right };
}

/** UTF-8 and UTF-16 put some characters in another order, but both put ASCII first. */
function sortAlike(...sides: Expression[]): boolean {
  const isAscii = (side: Expression): boolean => side.kind === 'word' && /^\p{ASCII}*$/u.test(side.value);
  return sides.every(({ type }) => type.kind === 'string') && sides.some(isAscii);
}

/** C++17 leaves `<<` undefined for a negative number and for bits that fall off, where TypeScript wraps. */
export function shiftedLeft(left: Expression, right: Expression): Expression {
  const shift = (value: Expression): Expression => ({ kind: 'binary', type: INT, operator: '<<', left: value, right });
  const value = Number(folded(left));
  const isDefined = value === 1 || (value >= 0 && value * 2 ** Number(folded(right)) < 2 ** 31);
  return isDefined ? shift(left) : builtinCall('wrapMul', INT, [left, shift(numberOf(1))]);
}

function readEquality(node: BinaryExpression, operator: string, reader: Reader): Expression {
  const nodes = [node.getLeft(), node.getRight()];
  const sides = nodes.map((side) => readRaw(side, reader));
  if (sides.some(isUndefined)) {
    const other = sides.find((side) => !isUndefined(side));
    if (other?.type.kind !== 'optional') refuse('comparison', node, 'Only an optional can be undefined');
    return operator === '!=' ? isPresent(other) : not(isPresent(other));
  }
  if (!sides.every(({ type }) => isPlain(heldBy(type)))) refuse('comparison', node);
  // C++ compares an optional with a bare value as it is.
  const type = heldBy(commonTypeOf(sides, node));
  const [left, right] = sides.map((side, index) =>
    isSameType(heldBy(side.type), type) ? side : converted(side, type, nodes[index]),
  );
  checkAnyOrder([left, right], node);
  return { kind: 'binary', type: BOOL, operator, left, right };
}

/** `operand ?? fallback`, which is also what a default is. */
export function fallbackOf(operand: Expression, node: Node, token: Node, reader: Reader, wanted?: Type): Expression {
  if (operand.type.kind !== 'optional' || isUndefined(operand)) refuse('operator', token);
  return withFallback(operand, readBranch(node, reader, wanted ?? operand.type), node.getParentOrThrow());
}

/** What TypeScript knows of `node` must hold for the operand. */
export function withFallback(operand: Expression, fallback: Expression, node: Node): Expression {
  const nodes = [node, node];
  if (operand.kind === 'conditional' && operand.whenTrue.kind === 'wrap' && isUndefined(operand.whenFalse))
    return choiceOf(operand.condition, [operand.whenTrue.operand, fallback], nodes, node);
  const choice = choiceOf(isPresent(operand), [unwrapped(operand), fallback], nodes, node);
  // `value_or` works its argument out even when it is not needed, and copies an object that the optional owns.
  const isSearch = isPlace(operand) && (operand.kind === 'call' || operand.kind === 'builtin');
  const isSimple = isObject(choice.type) ? isSearch && fallback.kind === 'constant' : isFixed(fallback);
  if (isSimple && choice.kind === 'conditional' && isSameType(choice.type, heldBy(operand.type)))
    return {
      kind: 'builtin',
      type: choice.type,
      name: 'value_or',
      owner: operand,
      args: [choice.whenFalse],
      changesOwner: false,
    };
  if (changesSomething(operand)) refuse('order', node);
  return choice;
}

function isFixed(value: Expression): boolean {
  return ['variable', 'boolean'].includes(value.kind) || (isConstantExpression(value) && folded(value) !== undefined);
}
