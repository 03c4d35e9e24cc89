// Local variables, and the patterns that declare several at once.
import { type BindingElement, Node, VariableDeclarationKind, type VariableDeclarationList } from 'ts-morph';
import {
  type BareStatement,
  type Expression,
  heldBy,
  isObject,
  newVariable,
  numberOf,
  type Type,
  type Variable,
  variableOf,
} from '../model.ts';
import { isPlace, lendersOf } from '../places.ts';
import { refuse } from '../refusal.ts';
import { commonTypeOf, isUndefined, unwrapped } from './conversions.ts';
import { itemAt, mayBeUndefined, memberOf, readExpression } from './expressions.ts';
import { fallbackOf } from './operators.ts';
import type { Reader } from './reader.ts';
import { portableNameOf } from './spelling.ts';
import { textsFor } from './templates.ts';
import { readType } from './types.ts';

/** A variable, a parameter or a part of a pattern. */
export type Binding = Node & { getName(): string; getNameNode(): Node };

export function roleOf(list: VariableDeclarationList): 'const' | 'let' {
  const kind = list.getDeclarationKind();
  if (kind === VariableDeclarationKind.Const) return 'const';
  return kind === VariableDeclarationKind.Let ? 'let' : refuse('syntax', list);
}

/** A name that nothing else in the declaration has, for a variable that only the C++ needs. */
export function spareName(wish: string, node: Node, reader: Reader): string {
  const code = node.getAncestors().at(-2)?.getText() ?? '';
  const taken = [...code.split(/\W+/), ...[...reader.effects.variables.keys()].map(({ name }) => name)];
  let name = wish;
  for (let count = 2; taken.includes(name); count++) name = wish + count;
  return name;
}

/** A pattern is named after the type of what it takes apart. */
export function nameOfBinding(node: Binding, type: Type, reader: Reader): string {
  if (Node.isIdentifier(node.getNameNode())) return portableNameOf(node);
  const whole = type.kind === 'struct' ? type.declaration.name : 'whole';
  return spareName(whole[0].toLowerCase() + whole.slice(1), node, reader);
}

export function declare(node: Node, variable: Variable, reader: Reader): Variable {
  reader.variables.set(node, variable);
  reader.effects.declare(variable, node);
  return variable;
}

/** A string or a table that is made up on the spot lasts only for its statement, unless the variable takes it over. */
function withRoom(value: Expression, node: Node): Expression | undefined {
  if (value.kind === 'lend' && !isPlace(value.operand)) return value.operand;
  const isMadeUp = value.type.kind === 'string' && lendersOf(value).some(({ root }) => root === 'temporary');
  return isMadeUp ? textsFor([value], node)[0] : undefined;
}

function readPart(element: BindingElement, index: number, whole: Expression, reader: Reader): Expression {
  if (element.getDotDotDotToken()) refuse('syntax', element);
  const key = element.getPropertyNameNode() ?? element.getNameNode();
  const isOfArray = Node.isArrayBindingPattern(element.getParent());
  if (!isOfArray && !Node.isIdentifier(key)) refuse('syntax', key);
  const part = isOfArray ? itemAt(whole, numberOf(index), element) : memberOf(whole, key.getText(), key, reader);
  const fallback = element.getInitializer();
  if (fallback) return fallbackOf(part, fallback, fallback, reader);
  const isThere = part.type.kind === 'optional' && !mayBeUndefined(element);
  return isThere ? unwrapped(part) : part;
}

/** Declares a variable for each name in the pattern, if the binding is one. */
export function unpack(node: Binding, whole: Variable, role: Variable['role'], reader: Reader): BareStatement[] {
  const pattern = node.getNameNode();
  if (!Node.isObjectBindingPattern(pattern) && !Node.isArrayBindingPattern(pattern)) return [];
  return pattern.getElements().flatMap((element, index) => {
    if (!Node.isBindingElement(element)) return [];
    reader.effects.use(whole, element);
    const value: Expression = whole.shows
      ? { kind: 'lend', type: whole.shows, operand: variableOf(whole) }
      : variableOf(whole);
    return bind(element, readPart(element, index, value, reader), role, reader);
  });
}

export function bind(
  node: Binding,
  given: Expression,
  role: Variable['role'],
  reader: Reader,
  declared?: Type,
): BareStatement[] {
  const isPattern = !Node.isIdentifier(node.getNameNode());
  if (isPattern && given.kind === 'variable' && given.variable.role !== 'let') {
    given.variable.reads--;
    return unpack(node, given.variable, role, reader);
  }
  const room = role === 'const' || isPattern ? withRoom(given, node) : undefined;
  const value = room ?? given;
  const type = room?.type ?? declared ?? commonTypeOf([value], node);
  const variable: Variable = {
    ...newVariable(nameOfBinding(node, heldBy(type), reader), type),
    role: isPattern ? 'const' : role,
    // A local for an object that exists elsewhere is a reference to it, as it is in TypeScript.
    isReference: isObject(type) && isPlace(value),
    sources: isUndefined(value) ? [] : [value],
    shows: room && given.type,
  };
  declare(node, variable, reader);
  reader.effects.stores.push({ target: variableOf(variable), value, node });
  return [{ kind: 'declare', variable, value }, ...unpack(node, variable, role, reader)];
}

export function readLocals(list: VariableDeclarationList, reader: Reader): BareStatement[] {
  const role = roleOf(list);
  return list.getDeclarations().flatMap((node) => {
    const typeNode = node.getTypeNode();
    const declared = typeNode && readType(typeNode, reader);
    const initializer = node.getInitializer();
    if (initializer) return bind(node, readExpression(initializer, reader, declared), role, reader, declared);
    // TypeScript has proved that it is given a value before it is read.
    const needsNone = declared && !node.hasExclamationToken() && (declared.kind === 'optional' || !isObject(declared));
    if (!needsNone) refuse('syntax', node, 'This variable needs a first value');
    return bind(node, { kind: 'blank', type: declared }, role, reader, declared);
  });
}
