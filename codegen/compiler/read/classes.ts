// A class becomes a struct with methods. Each method is read when it is first called, as a function is.
import {
  type ClassDeclaration,
  type ConstructorDeclaration,
  type GetAccessorDeclaration,
  type MethodDeclaration,
  type NewExpression,
  Node,
  type ParameterDeclaration,
  type PropertyDeclaration,
  SyntaxKind,
} from 'ts-morph';
import {
  type Expression,
  type FunctionDeclaration,
  isObject,
  type Member,
  newVariable,
  type Struct,
  type Variable,
  variableOf,
} from '../model.ts';
import { isLentByCaller, lendersOf } from '../places.ts';
import { refuse } from '../refusal.ts';
import { readCallOf } from './calls.ts';
import { commentOn } from './comments.ts';
import { commonTypeOf, isUndefined } from './conversions.ts';
import { readExpression, readStored } from './expressions.ts';
import { readBehaviour } from './functions.ts';
import { changesSomething } from './order.ts';
import { checkNotShared } from './ownership.ts';
import type { Reader } from './reader.ts';
import { portableNameOf, typeNameOf } from './spelling.ts';
import { optionalOf, readType } from './types.ts';

export type MethodNode = MethodDeclaration | GetAccessorDeclaration | ConstructorDeclaration;

export function isMethodNode(node: Node | undefined): node is MethodNode {
  const isCode =
    Node.isMethodDeclaration(node) || Node.isGetAccessorDeclaration(node) || Node.isConstructorDeclaration(node);
  return isCode && Node.isClassDeclaration(node.getParent());
}

function newSelf(declaration: Struct): Variable {
  return { ...newVariable('this', { kind: 'struct', declaration }), role: 'this' };
}

/** Any use of `this` but to reach a field. Before all fields are set, it would find `undefined` in TypeScript. */
function earlyUseOfThis(code: Node, until: number, { members }: Struct): Node | undefined {
  return code.getDescendantsOfKind(SyntaxKind.ThisKeyword).find((each) => {
    const access = each.getParent();
    const reachesField =
      Node.isPropertyAccessExpression(access) && members.some(({ name }) => name === access.getName());
    const isDeferred = each.getFirstAncestor(Node.isArrowFunction) !== undefined;
    return each.getStart() < until && (!reachesField || isDeferred);
  });
}

const TOO_EARLY = 'Until every field has its value, `this` can only reach those that do';

function readField(node: PropertyDeclaration | ParameterDeclaration, owner: Struct, reader: Reader): Member {
  const isProperty = Node.isPropertyDeclaration(node);
  const isOdd = isProperty && (node.isStatic() || node.hasExclamationToken() || node.hasDeclareKeyword());
  if (isOdd || !Node.isIdentifier(node.getNameNode())) refuse('syntax', node);
  const early = earlyUseOfThis(node, Infinity, owner);
  if (early) refuse('syntax', early, TOO_EARLY);

  const [typeNode, initializer] = [node.getTypeNode(), node.getInitializer()];
  const bare = typeNode && readType(typeNode, reader);
  const written = bare && node.hasQuestionToken() ? optionalOf(bare, node) : bare;
  const value =
    initializer &&
    (isProperty ? readStored(initializer, reader, written) : written ? undefined : readExpression(initializer, reader));
  const type = written ?? commonTypeOf(value ? [value] : [], node);
  if (value && changesSomething(value)) refuse('order', initializer);
  if (value && !lendersOf(value).every(isLentByCaller)) refuse('borrowed', initializer);
  const initial = isProperty ? value : undefined;
  return { name: portableNameOf(node), type, isPrivate: node.getScope() === 'private', initial, ...commentOn(node) };
}

export function readClass(node: ClassDeclaration, reader: Reader): Struct {
  const extra =
    node.getTypeParameters()[0] ?? node.getExtends() ?? node.getAbstractKeyword() ?? node.getDecorators()[0];
  if (extra) refuse('type', extra);
  const odd = node.getMembers().find((each) => !Node.isPropertyDeclaration(each) && !isMethodNode(each));
  if (odd) refuse('syntax', odd);

  const members: Member[] = [];
  const declaration: Struct = {
    kind: 'struct',
    name: typeNameOf(node),
    module: reader.moduleOf(node),
    ...commentOn(node),
    members,
    methods: [],
  };
  reader.self = newSelf(declaration);
  reader.classes.set(declaration, node);
  const properties =
    node
      .getConstructors()[0]
      ?.getParameters()
      .filter((each) => each.isParameterProperty()) ?? [];
  for (const field of [...properties, ...node.getProperties()]) members.push(readField(field, declaration, reader));
  // C++ readers expect the public ones first, but one whose first value reads another must stay behind it.
  if (reader.self.reads === 0) members.sort((a, b) => Number(a.isPrivate) - Number(b.isPrivate));
  return reader.add(declaration, node);
}

/** Where the constructor has given a value to every field that had none. */
function endOfSetUp(node: ConstructorDeclaration, owner: Struct): number {
  const statements = node.getStatements();
  const isGiven = (name: string): boolean =>
    node.getParameters().some((each) => each.isParameterProperty() && each.getName() === name);
  const ends = owner.members
    .filter(({ name, initial, type }) => !initial && type.kind !== 'optional' && !isGiven(name))
    .map(({ name }) => statements.find((each) => new RegExp(`^this\\.${name}\\s*=[^=]`).test(each.getText())) ?? node);
  return Math.max(0, ...ends.map((each) => each.getEnd()));
}

/** A parameter that is a property stands for that property, as they are one object in TypeScript. */
function takeProperties(node: ConstructorDeclaration, parameters: Variable[], self: Variable, reader: Reader): void {
  for (const [index, parameter] of parameters.entries()) {
    if (!parameter.isProperty) continue;
    const at = node.getParameters()[index];
    const target: Expression = { kind: 'member', type: parameter.type, owner: variableOf(self), name: parameter.name };
    if (parameter.default && !isUndefined(parameter.default)) checkNotShared(parameter.default, at, false);
    parameter.reads++;
    reader.effects.stores.push({ target, value: variableOf(parameter), node: at });
    if (!isObject(parameter.type)) continue;
    const alias: Variable = {
      ...newVariable(parameter.name, parameter.type),
      role: 'const',
      sources: [target],
      isProperty: true,
    };
    reader.variables.set(at, alias);
    reader.effects.declare(alias, at);
  }
}

export function readMethod(node: MethodNode, reader: Reader): FunctionDeclaration {
  const owner = reader.declarationOf(node.getParentOrThrow(), node) as Struct;
  const isConstructor = Node.isConstructorDeclaration(node);
  if (!isConstructor && (node.isStatic() || !Node.isIdentifier(node.getNameNode()))) refuse('syntax', node);
  const early = isConstructor && earlyUseOfThis(node, endOfSetUp(node, owner), owner);
  if (early) refuse('syntax', early, TOO_EARLY);

  const self = newSelf(owner);
  reader.self = self;
  const behaviour = readBehaviour(
    node,
    reader,
    (parameters) => isConstructor && takeProperties(node, parameters, self, reader),
  );
  self.beside = [...reader.effects.variables.keys()];
  const method = { owner, self, isConstructor, isPrivate: node.getScope() === 'private', position: node.getStart() };
  const name = isConstructor ? owner.name : portableNameOf(node);
  const declaration: FunctionDeclaration = {
    kind: 'function',
    name,
    module: owner.module,
    ...commentOn(node),
    ...behaviour,
    method,
  };
  owner.methods?.push(declaration);
  owner.methods?.sort((a, b) => Number(a.method?.position) - Number(b.method?.position));
  owner.module.declarations.push(declaration);
  return declaration;
}

export function methodOf(
  { type }: Expression,
  name: string,
  user: Node,
  reader: Reader,
): { declaration: FunctionDeclaration; isGetter: boolean } | undefined {
  const owner = type.kind === 'struct' ? reader.classes.get(type.declaration) : undefined;
  const node = owner?.getInstanceMethod(name) ?? owner?.getGetAccessor(name);
  if (!node) return undefined;
  return {
    declaration: reader.declarationOf(node, user) as FunctionDeclaration,
    isGetter: Node.isGetAccessorDeclaration(node),
  };
}

export function readConstruction(node: NewExpression, reader: Reader): Expression {
  const declaration = reader.resolve(node.getExpression());
  if (declaration.kind !== 'struct' || !declaration.methods) refuse('allocation', node);
  const [code] = reader.classes.get(declaration)?.getConstructors() ?? [];
  if (!code) return { kind: 'blank', type: { kind: 'struct', declaration } };
  return readCallOf(reader.declarationOf(code, node) as FunctionDeclaration, node, reader);
}
