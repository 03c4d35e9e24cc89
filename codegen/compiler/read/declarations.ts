import {
  type FunctionDeclaration as FunctionNode,
  type InterfaceDeclaration,
  Node,
  type ParameterDeclaration,
  type SourceFile,
  type TypeAliasDeclaration,
  type VariableDeclaration,
  VariableDeclarationKind,
} from 'ts-morph';
import {
  type Constant,
  type Declaration,
  type FunctionDeclaration,
  newVariable,
  partsOf,
  type Type,
  type Variable,
} from '../model.ts';
import { refuse } from '../refusal.ts';
import { bake } from './bake.ts';
import { commentOn } from './comments.ts';
import { checkKeepsKind, isConstantExpression } from './effects.ts';
import { listedWordsOf, readEnum, readWordList, wordListBehind } from './enums.ts';
import { readStored } from './expressions.ts';
import type { Reader } from './reader.ts';
import { readSchema, schemaBehind } from './schemas.ts';
import { portableNameOf } from './spelling.ts';
import { readBody } from './statements.ts';
import { readMembers, readTaggedUnion } from './structs.ts';
import { readResultType, readType } from './types.ts';

/** What a file declares or does, apart from importing. */
export function topLevelNodes(file: SourceFile): Node[] {
  return file.getStatements().flatMap((statement): Node[] => {
    if (Node.isImportDeclaration(statement)) return [];
    return Node.isVariableStatement(statement) ? statement.getDeclarations() : [statement];
  });
}

export function isBaked(node: Node): boolean {
  const docs = Node.isVariableDeclaration(node) ? (node.getVariableStatement()?.getJsDocs() ?? []) : [];
  return docs.some((doc) => doc.getText().includes('@baked'));
}

export function readDeclaration(node: Node, reader: Reader): Declaration {
  if (Node.isFunctionDeclaration(node)) return reader.add(readFunction(node, reader), node);
  if (Node.isInterfaceDeclaration(node)) return readInterface(node, reader);
  if (Node.isTypeAliasDeclaration(node)) return readAlias(node, reader);
  if (Node.isVariableDeclaration(node)) return readVariable(node, reader);
  return refuse(Node.isExpressionStatement(node) ? 'global' : 'syntax', node);
}

/** Types begin with a capital and nothing else does in C++, so that no variable or member can hide one. */
function typeNameOf(node: InterfaceDeclaration | TypeAliasDeclaration): string {
  return /^[A-Z]/.test(node.getName()) ? portableNameOf(node) : refuse('spelling', node);
}

function readInterface(node: InterfaceDeclaration, reader: Reader): Declaration {
  const name = typeNameOf(node);
  const extra = node.getTypeParameters()[0] ?? node.getExtends()[0];
  if (extra) refuse('type', extra);
  const members = readMembers(node.getMembers(), reader);
  if (members.length === 0) refuse('type', node, 'An interface needs a member');
  return reader.add({ kind: 'struct', name, module: reader.moduleOf(node), ...commentOn(node), members }, node);
}

function readAlias(node: TypeAliasDeclaration, reader: Reader): Declaration {
  typeNameOf(node);
  const type = node.getTypeNodeOrThrow();
  const schema = schemaBehind(type, reader);
  if (schema) return readSchema(node, schema, reader);
  if (wordListBehind(type) || listedWordsOf(type)) return readEnum(node, reader);
  return readTaggedUnion(node, reader);
}

function readVariable(node: VariableDeclaration, reader: Reader): Declaration {
  const statement = node.getVariableStatementOrThrow();
  if (statement.getDeclarationKind() !== VariableDeclarationKind.Const) refuse('global', statement);
  if (!Node.isIdentifier(node.getNameNode())) refuse('syntax', node);
  const name = portableNameOf(node);
  const initializer = node.getInitializer() ?? refuse('syntax', node, 'A constant needs a value');
  const aliases = node.getSourceFile().getTypeAliases();

  if (reader.isMadeBy(node, 'schema')) {
    const alias = aliases.find((each) => schemaBehind(each.getTypeNodeOrThrow(), reader) === node);
    if (!alias) refuse('annotation', node, `A schema needs \`export type … = Values<typeof ${name}>\` beside it`);
    return reader.declarationOf(alias, node);
  }
  const alias = aliases.find((each) => wordListBehind(each.getTypeNodeOrThrow()) === node);
  if (alias) return readWordList(node, alias, reader);

  const typeNode = node.getTypeNode();
  const declared = typeNode && readType(typeNode, reader);
  if (declared && partsOf(declared).some(({ kind }) => kind === 'view')) refuse('borrowed', typeNode);
  const value = isBaked(node)
    ? bake(node, declared ?? refuse('annotation', node), reader)
    : readStored(initializer, reader, declared);
  if (!isConstantExpression(value)) refuse('global', initializer);
  const constant: Constant = {
    kind: 'constant',
    name,
    module: reader.moduleOf(node),
    ...commentOn(statement),
    type: declared ?? value.type,
    value,
  };
  return reader.add(constant, node);
}

export function readParameter(node: ParameterDeclaration, reader: Reader, implied?: Type): Variable {
  const isPlain = Node.isIdentifier(node.getNameNode()) && !node.isOptional() && !node.isRestParameter();
  if (!isPlain) refuse('syntax', node);
  const type = implied ?? readType(node.getTypeNode() ?? refuse('annotation', node), reader);
  const variable = newVariable(portableNameOf(node), type);
  reader.variables.set(node, variable);
  return variable;
}

/** Waits for the end of a function, since only then is it known all that the function changes. */
function checkLocalNames(variables: Map<Node, Variable>): void {
  const changed = [...variables.values()].filter(({ isChanged }) => isChanged).map(({ type }) => type);
  for (const [node, { target }] of variables) if (target) checkKeepsKind(target, changed, node);
}

function readFunction(node: FunctionNode, reader: Reader): FunctionDeclaration {
  const body = node.getBody();
  if (!body || !node.getName() || node.isAsync() || node.isGenerator()) refuse('syntax', node);
  const [typeParameter] = node.getTypeParameters();
  if (typeParameter) refuse('type', typeParameter);

  const parameters = node.getParameters().map((parameter) => readParameter(parameter, reader));
  const result = readResultType(node.getReturnTypeNode() ?? refuse('annotation', node), reader);
  const variables = new Map(node.getParameters().map((each, index): [Node, Variable] => [each, parameters[index]]));
  const statements = readBody(body, { reader, result, variables });
  checkLocalNames(variables);
  return {
    kind: 'function',
    name: portableNameOf(node),
    module: reader.moduleOf(node),
    ...commentOn(node),
    parameters,
    result,
    body: statements,
  };
}
