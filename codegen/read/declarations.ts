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
  isObject,
  type Type,
  type Variable,
} from '../model.ts';
import { refuse } from '../refusal.ts';
import { bake } from './bake.ts';
import { commentOn } from './comments.ts';
import { isConstantExpression } from './effects.ts';
import { listedWordsOf, readEnum, readWordList, wordListBehind } from './enums.ts';
import { readStored } from './expressions.ts';
import type { Reader } from './reader.ts';
import { isSchemaCall, readSchema, schemaBehind } from './schemas.ts';
import { readBody } from './statements.ts';
import { readMembers, readTaggedUnion } from './structs.ts';
import { readType } from './types.ts';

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

function readInterface(node: InterfaceDeclaration, reader: Reader): Declaration {
  const extra = node.getTypeParameters()[0] ?? node.getExtends()[0];
  if (extra) refuse('type', extra);
  const members = readMembers(node.getMembers(), reader);
  return reader.add(
    { kind: 'struct', name: node.getName(), module: reader.moduleOf(node), ...commentOn(node), members },
    node,
  );
}

function readAlias(node: TypeAliasDeclaration, reader: Reader): Declaration {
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
  const initializer = node.getInitializerOrThrow();
  const aliases = node.getSourceFile().getTypeAliases();

  if (isSchemaCall(initializer, reader)) {
    const alias = aliases.find((each) => schemaBehind(each.getTypeNodeOrThrow(), reader) === node);
    if (!alias)
      refuse('annotation', node, `A schema needs \`export type … = Values<typeof ${node.getName()}>\` beside it`);
    return reader.declarationOf(alias, node);
  }
  const alias = aliases.find((each) => wordListBehind(each.getTypeNodeOrThrow()) === node);
  if (alias) return readWordList(node, alias, reader);

  const typeNode = node.getTypeNode();
  const declared = typeNode && readType(typeNode, reader);
  const value = isBaked(node)
    ? bake(node, declared ?? refuse('annotation', node), reader)
    : readStored(initializer, reader, declared);
  if (!isConstantExpression(value)) refuse('global', initializer);
  const constant: Constant = {
    kind: 'constant',
    name: node.getName(),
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
  const variable = { name: node.getName(), type, isReference: isObject(type), isRead: false, isChanged: false };
  reader.variables.set(node, variable);
  return variable;
}

function readFunction(node: FunctionNode, reader: Reader): FunctionDeclaration {
  const body = node.getBody();
  const name = node.getName();
  if (!body || !name || node.isAsync() || node.isGenerator()) refuse('syntax', node);
  const [typeParameter] = node.getTypeParameters();
  if (typeParameter) refuse('type', typeParameter);

  const parameters = node.getParameters().map((parameter) => readParameter(parameter, reader));
  const result = readType(node.getReturnTypeNode() ?? refuse('annotation', node), reader);
  return {
    kind: 'function',
    name,
    module: reader.moduleOf(node),
    ...commentOn(node),
    parameters,
    result,
    body: readBody(body, { reader, result }),
  };
}
