import { type ConditionalExpression, Node, type PropertyAccessExpression, SyntaxKind } from 'ts-morph';
import { BOOL, type Expression, heldBy, INT, type Type, type Variable, variableOf } from '../model.ts';
import { refuse } from '../refusal.ts';
import { readPredicate } from './arrows.ts';
import { readCall, readGetter } from './calls.ts';
import { choiceOf, converted, isPresent, isUndefined, UNDEFINED, unwrapped } from './conversions.ts';
import { checkIndex, withoutOverflow } from './folding.ts';
import { readArray, readNew, readNumber, readObject, readWord } from './literals.ts';
import { remembering } from './memory.ts';
import { readBinary, readUnary } from './operators.ts';
import { changesSomething, checkAnyOrder } from './order.ts';
import { checkNotShared } from './ownership.ts';
import { originOf, type Reader } from './reader.ts';
import { readTemplate } from './templates.ts';

/** `wanted` gives literals their type, and anything else must fit it. */
export function readExpression(node: Node, reader: Reader, wanted?: Type): Expression {
  const raw = readRaw(node, reader, wanted && heldBy(wanted));
  if (raw.type.kind === 'void' && wanted?.kind !== 'void') refuse('type', node, 'This gives no value');
  const isKnownToBeThere = raw.type.kind === 'optional' && wanted?.kind !== 'optional' && !mayBeUndefined(node);
  // As a condition, an object is only asked whether it is there.
  const isAsked = wanted === BOOL && heldBy(raw.type).kind !== 'bool';
  const value = isKnownToBeThere && !isAsked ? unwrapped(raw) : raw;
  return wanted ? converted(value, wanted, node) : value;
}

/** A value that a variable, a member or the caller will keep. */
export function readStored(node: Node, reader: Reader, wanted?: Type): Expression {
  const value = readExpression(node, reader, wanted);
  checkNotShared(value, node, !reader.isInsideCode(node));
  return value;
}

/** The type checker knows where a test has ruled out `undefined`. */
export const mayBeUndefined = remembering((node: Node): boolean => {
  const type = node.getType();
  return type.isUndefined() || type.isNullable();
});

/** As `readExpression`, but it checks no type and leaves an optional wrapped. */
export function readRaw(node: Node, reader: Reader, wanted?: Type): Expression {
  const standIn = reader.standIns.get(node);
  if (standIn) return standIn;
  const link = optionalLinkOf(node, reader);
  if (link) return readOptionalChain(node, link, reader);

  if (Node.isIdentifier(node)) return readName(node, reader, originOf(node));
  if (Node.isThisExpression(node)) return readVariable(reader.self ?? refuse('syntax', node), node, reader);
  if (Node.isNumericLiteral(node)) return readNumber(node);
  if (Node.isStringLiteral(node) || Node.isNoSubstitutionTemplateLiteral(node)) return readWord(node, wanted);
  if (Node.isTemplateExpression(node)) return readTemplate(node, reader);
  if (Node.isTrueLiteral(node) || Node.isFalseLiteral(node))
    return { kind: 'boolean', type: BOOL, value: node.getLiteralValue() };
  if (Node.isPropertyAccessExpression(node)) return readMember(node, reader);
  if (Node.isElementAccessExpression(node))
    return indexInto(readExpression(node.getExpression(), reader), node.getArgumentExpressionOrThrow(), reader);
  if (Node.isBinaryExpression(node)) return withoutOverflow(readBinary(node, reader, wanted), node);
  if (Node.isPrefixUnaryExpression(node)) return withoutOverflow(readUnary(node, reader), node);
  if (Node.isConditionalExpression(node)) return readConditional(node, reader, wanted);
  if (Node.isCallExpression(node)) return withoutOverflow(readCall(node, reader, wanted), node);
  if (Node.isNewExpression(node)) return readNew(node, reader, wanted);
  if (Node.isObjectLiteralExpression(node)) return readObject(node, reader, wanted);
  if (Node.isArrayLiteralExpression(node)) return readArray(node, reader, wanted);
  if (Node.isArrowFunction(node)) return readPredicate(node, reader, wanted);
  if (Node.isShorthandPropertyAssignment(node)) {
    const symbol = node.getValueSymbol();
    return readName(node, reader, (symbol?.getAliasedSymbol() ?? symbol)?.getDeclarations()[0]);
  }
  // The model is a tree, and the C++ gets the parentheses that it needs from that.
  if (Node.isParenthesizedExpression(node) || isAsConst(node)) return readRaw(node.getExpression(), reader, wanted);
  if (Node.isPostfixUnaryExpression(node)) refuse('order', node);
  if (Node.isFunctionExpression(node)) refuse('closure', node);
  return refuse(node.isKind(SyntaxKind.BigIntLiteral) ? 'number' : 'syntax', node);
}

export function isAsConst(node: Node | undefined): node is Node & { getExpression(): Node } {
  return Node.isAsExpression(node) && node.getTypeNode()?.getText() === 'const';
}

function readVariable(variable: Variable, node: Node, reader: Reader): Expression {
  reader.effects.use(variable, node);
  return variable.shows ? { kind: 'lend', type: variable.shows, operand: variableOf(variable) } : variableOf(variable);
}

function readName(node: Node, reader: Reader, origin: Node | undefined): Expression {
  if (node.getText() === 'undefined') return UNDEFINED;
  const variable = origin && reader.variables.get(origin);
  if (variable) {
    const clause = origin.getFirstAncestor(Node.isStatement)?.getParent();
    const isOfAnotherCase =
      (Node.isCaseClause(clause) || Node.isDefaultClause(clause)) && node.getStart() > clause.getEnd();
    if (isOfAnotherCase) refuse('syntax', node, `\`${variable.name}\` belongs to another case, which has not run`);
    return readVariable(variable, node, reader);
  }
  const declaration = reader.resolve(node, origin);
  if (declaration.kind !== 'constant') refuse(declaration.kind === 'function' ? 'closure' : 'syntax', node);
  return { kind: 'constant', type: declaration.type, declaration };
}

/** What stands before the first `?.` of a chain that has yet to be dealt with. */
function optionalLinkOf(node: Node, reader: Reader): Node | undefined {
  if (!Node.isPropertyAccessExpression(node) && !Node.isElementAccessExpression(node) && !Node.isCallExpression(node))
    return undefined;
  const owner = node.getExpression();
  if (reader.standIns.has(owner)) return undefined;
  return optionalLinkOf(owner, reader) ?? (node.hasQuestionDotToken() ? owner : undefined);
}

/** `a?.b` is read as `a === undefined ? undefined : a.b`. */
function readOptionalChain(node: Node, link: Node, reader: Reader): Expression {
  const owner = readRaw(link, reader);
  reader.standIns.set(link, unwrapped(owner));
  const value = readRaw(node, reader);
  if (owner.type.kind !== 'optional') return value;
  if (changesSomething(owner)) refuse('order', link);
  if (value.type.kind === 'void') refuse('syntax', node, 'Test for `undefined` first');
  return choiceOf(isPresent(owner), [value, UNDEFINED], [node, node], node);
}

/** `node` is the name, whether it follows a dot or stands in a pattern. */
export function memberOf(owner: Expression, name: string, node: Node, reader: Reader): Expression {
  const { type } = owner;
  if (type.kind === 'record' && type.key.words.includes(name)) {
    const index: Expression = { kind: 'word', type: { kind: 'enum', declaration: type.key }, value: name };
    return { kind: 'index', type: type.item, owner, index };
  }
  const member = type.kind === 'struct' && type.declaration.members.find((each) => each.name === name);
  if (member) return { kind: 'member', type: member.type, owner, name };
  if (type.kind === 'struct') return readGetter(owner, name, node, reader);
  if (type.kind === 'string') refuse('library', node, STRINGS_HAVE_NO_POSITIONS);
  if (name !== 'length' || !['list', 'text', 'array', 'view', 'table'].includes(type.kind)) refuse('library', node);
  return { kind: 'builtin', type: INT, name, owner, args: [], changesOwner: false };
}

export const STRINGS_HAVE_NO_POSITIONS =
  'A string counts UTF-16 units in TypeScript and bytes in C++, so only a `Text` has this';

function readMember(node: PropertyAccessExpression, reader: Reader): Expression {
  return memberOf(readExpression(node.getExpression(), reader), node.getName(), node.getNameNode(), reader);
}

export function itemAt(owner: Expression, index: Expression, node: Node): Expression {
  const { type } = owner;
  if (!('item' in type) || type.kind === 'optional')
    refuse('type', node, 'Only tables, records, lists and typed arrays have items');
  checkAnyOrder([owner, index], node);
  checkIndex(owner, index, node);
  return { kind: 'index', type: itemType(type.item), owner, index };
}

export function indexInto(owner: Expression, node: Node, reader: Reader): Expression {
  const key: Type = owner.type.kind === 'record' ? { kind: 'enum', declaration: owner.type.key } : INT;
  return itemAt(owner, readExpression(node, reader, key), node);
}

/** An integer that is read from a narrow array is as wide as any other. */
export function itemType(item: Type): Type {
  return item.kind === 'int' ? INT : item;
}

/** One of two values. `hint` gives a literal its type, but the other value decides whether the whole is optional. */
export function readBranch(node: Node, reader: Reader, hint?: Type): Expression {
  const value = readRaw(node, reader, hint && heldBy(hint));
  if (value.type.kind === 'void') refuse('type', node, 'This gives no value');
  return value.type.kind === 'optional' && !mayBeUndefined(node) ? unwrapped(value) : value;
}

function readConditional(node: ConditionalExpression, reader: Reader, wanted?: Type): Expression {
  const condition = readExpression(node.getCondition(), reader, BOOL);
  const whenTrue = readBranch(node.getWhenTrue(), reader, wanted);
  const whenFalse = readBranch(
    node.getWhenFalse(),
    reader,
    wanted ?? (isUndefined(whenTrue) ? undefined : whenTrue.type),
  );
  const nodes = [node.getWhenTrue(), node.getWhenFalse()];
  // Texts of two capacities, or words of two unions, have nothing else in common.
  const branches = [whenTrue, whenFalse].map((branch, index) =>
    wanted?.kind === 'string' && branch.type.kind !== 'optional' ? converted(branch, wanted, nodes[index]) : branch,
  );
  return choiceOf(condition, branches, nodes, node);
}
