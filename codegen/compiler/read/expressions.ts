import {
  type ConditionalExpression,
  type ElementAccessExpression,
  Node,
  type PropertyAccessExpression,
  SyntaxKind,
} from 'ts-morph';
import { BOOL, builtinCall, type Expression, heldBy, INT, isObject, STRING, type Type } from '../model.ts';
import { refuse } from '../refusal.ts';
import { readCall, readNew } from './calls.ts';
import { checkAnyOrder, checkNotShared, isPlace } from './effects.ts';
import { withoutOverflow } from './folding.ts';
import { readArrow, readNumber, readObject, readTable, readWord } from './literals.ts';
import { readBinary, readUnary } from './operators.ts';
import { originOf, type Reader } from './reader.ts';
import { fits, isSameType } from './types.ts';

export function isInsideFunction(node: Node): boolean {
  return node.getFirstAncestor((each) => Node.isFunctionDeclaration(each) || Node.isArrowFunction(each)) !== undefined;
}

/** `wanted` gives literals their type, and anything else must fit it. */
export function readExpression(node: Node, reader: Reader, wanted?: Type): Expression {
  const raw = readRaw(node, reader, wanted && heldBy(wanted));
  if (raw.type.kind === 'void' && wanted?.kind !== 'void') refuse('type', node, 'This gives no value');
  const value = wanted?.kind === 'optional' ? raw : unwrapIfNarrowed(raw, node);
  if (!wanted) return value;
  if (heldBy(wanted).kind === 'string' && value.type.kind === 'enum') return builtinCall('nameOf', STRING, [value]);
  if (!fits(value.type, wanted)) refuse(wanted.kind === 'bool' ? 'truthiness' : 'mismatch', node);
  // A view of an array with no name would outlive it.
  if (wanted.kind === 'view' && !isPlace(value)) refuse('borrowed', node);
  return value;
}

/** A value that a variable, a member or the caller will keep. */
export function readStored(node: Node, reader: Reader, wanted?: Type): Expression {
  const value = readExpression(node, reader, wanted);
  checkNotShared(value, node, !isInsideFunction(node));
  return value;
}

/** The type checker knows where a test has ruled out `undefined`. */
function unwrapIfNarrowed(value: Expression, node: Node): Expression {
  if (value.type.kind !== 'optional' || node.getType().isNullable()) return value;
  return { kind: 'unwrap', type: value.type.item, operand: value };
}

/** As `readExpression`, but it checks no type and leaves an optional wrapped. */
export function readRaw(node: Node, reader: Reader, wanted?: Type): Expression {
  if (Node.isIdentifier(node)) return readName(node, reader, originOf(node), wanted);
  if (Node.isNumericLiteral(node)) return readNumber(node);
  if (Node.isStringLiteral(node)) return readWord(node, wanted);
  if (Node.isTrueLiteral(node) || Node.isFalseLiteral(node))
    return { kind: 'boolean', type: BOOL, value: node.getLiteralValue() };
  if (Node.isPropertyAccessExpression(node)) return readMember(node, reader);
  if (Node.isElementAccessExpression(node)) return readIndex(node, reader);
  if (Node.isBinaryExpression(node)) return withoutOverflow(readBinary(node, reader), node);
  if (Node.isPrefixUnaryExpression(node)) return withoutOverflow(readUnary(node, reader), node);
  if (Node.isConditionalExpression(node)) return readConditional(node, reader, wanted);
  if (Node.isCallExpression(node)) return withoutOverflow(readCall(node, reader, wanted), node);
  if (Node.isNewExpression(node)) return readNew(node, reader, wanted);
  if (Node.isObjectLiteralExpression(node)) return readObject(node, reader, wanted);
  if (Node.isArrayLiteralExpression(node)) return readTable(node, reader, wanted);
  if (Node.isArrowFunction(node)) return readArrow(node, reader, wanted);
  if (Node.isShorthandPropertyAssignment(node)) {
    const symbol = node.getValueSymbol();
    return readName(node, reader, (symbol?.getAliasedSymbol() ?? symbol)?.getDeclarations()[0]);
  }
  if (Node.isParenthesizedExpression(node)) {
    const operand = readExpression(node.getExpression(), reader, wanted);
    return operand.kind === 'builtin' ? operand : { kind: 'parentheses', type: operand.type, operand };
  }
  if (Node.isPostfixUnaryExpression(node)) refuse('order', node);
  if (Node.isFunctionExpression(node)) refuse('closure', node);
  return refuse(node.isKind(SyntaxKind.BigIntLiteral) ? 'number' : 'syntax', node);
}

function readName(node: Node, reader: Reader, origin: Node | undefined, wanted?: Type): Expression {
  if (node.getText() === 'undefined' && wanted) return { kind: 'blank', type: { kind: 'optional', item: wanted } };
  const variable = origin && reader.variables.get(origin);
  if (variable) {
    variable.reads++;
    return { kind: 'variable', type: variable.type, variable };
  }
  const declaration = reader.resolve(node, origin);
  if (declaration.kind !== 'constant') refuse(declaration.kind === 'function' ? 'closure' : 'syntax', node);
  return { kind: 'constant', type: declaration.type, declaration };
}

function readMember(node: PropertyAccessExpression, reader: Reader): Expression {
  if (node.hasQuestionDotToken()) refuse('syntax', node);
  const owner = readExpression(node.getExpression(), reader);
  const name = node.getName();
  const { type } = owner;
  if (type.kind === 'record' && type.key.words.includes(name)) {
    const index: Expression = { kind: 'word', type: { kind: 'enum', declaration: type.key }, value: name };
    return { kind: 'index', type: type.item, owner, index };
  }
  const member = type.kind === 'struct' && type.declaration.members.find((each) => each.name === name);
  if (member) return { kind: 'member', type: member.type, owner, name };
  // A string's length counts UTF-16 units in one language and bytes in the other.
  if (name !== 'length' || !['list', 'text', 'array', 'view', 'table'].includes(type.kind))
    refuse('library', node.getNameNode());
  return { kind: 'builtin', type: INT, name, owner, args: [], changesOwner: false };
}

export function indexInto(owner: Expression, indexNode: Node, reader: Reader): Expression {
  const { type } = owner;
  if (!('item' in type)) refuse('type', indexNode, 'Only tables, records, lists and typed arrays have items');
  const index = readExpression(
    indexNode,
    reader,
    type.kind === 'record' ? { kind: 'enum', declaration: type.key } : INT,
  );
  checkAnyOrder([owner, index], indexNode);
  return { kind: 'index', type: itemType(type.item), owner, index };
}

/** An integer that is read from a narrow array is as wide as any other. */
export function itemType(item: Type): Type {
  return item.kind === 'int' ? INT : item;
}

function readIndex(node: ElementAccessExpression, reader: Reader): Expression {
  if (node.hasQuestionDotToken()) refuse('syntax', node);
  return indexInto(readExpression(node.getExpression(), reader), node.getArgumentExpressionOrThrow(), reader);
}

function readConditional(node: ConditionalExpression, reader: Reader, wanted?: Type): Expression {
  const condition = readExpression(node.getCondition(), reader, BOOL);
  const whenTrue = readExpression(node.getWhenTrue(), reader, wanted);
  const whenFalse = readExpression(node.getWhenFalse(), reader, whenTrue.type);
  if (isObject(whenTrue.type) || isObject(whenFalse.type)) {
    if (!isSameType(whenTrue.type, whenFalse.type)) refuse('mismatch', node.getWhenFalse());
    if (isPlace(whenTrue) !== isPlace(whenFalse)) refuse('alias', node);
  }
  return { kind: 'conditional', type: whenTrue.type, condition, whenTrue, whenFalse };
}
