import {
  type InterfaceDeclaration,
  Node,
  type SourceFile,
  type TypeAliasDeclaration,
  type VariableDeclaration,
  VariableDeclarationKind,
} from 'ts-morph';
import { type Constant, type Declaration, partsOf } from '../model.ts';
import { refuse } from '../refusal.ts';
import { bake } from './bake.ts';
import { isMethodNode, readClass, readMethod } from './classes.ts';
import { commentOn } from './comments.ts';
import { commonTypeOf } from './conversions.ts';
import { listedWordsOf, readEnum, readWordList, wordListBehind } from './enums.ts';
import { readStored } from './expressions.ts';
import { isConstantExpression } from './folding.ts';
import { type Code, readBehaviour } from './functions.ts';
import { checkOwnership } from './ownership.ts';
import type { Reader } from './reader.ts';
import { readSchema, schemaBehind } from './schemas.ts';
import { portableNameOf, typeNameOf } from './spelling.ts';
import { readMembers, readTaggedUnion } from './structs.ts';
import { readType } from './types.ts';

/** What a file declares or does, apart from importing. */
export function topLevelNodes(file: SourceFile): Node[] {
  return file.getStatements().flatMap((statement): Node[] => {
    if (Node.isImportDeclaration(statement)) return [];
    if (Node.isClassDeclaration(statement)) return [statement, ...statement.getMembers().filter(isMethodNode)];
    return Node.isVariableStatement(statement) ? statement.getDeclarations() : [statement];
  });
}

export function isBaked(node: Node): boolean {
  const docs = Node.isVariableDeclaration(node) ? (node.getVariableStatement()?.getJsDocs() ?? []) : [];
  return docs.some((doc) => doc.getText().includes('@baked'));
}

/** The code of a function, whether it is declared as one or is a constant that holds an arrow. */
export function codeOfFunction(node: Node | undefined): Code | undefined {
  if (Node.isFunctionDeclaration(node)) return node;
  const isTopLevel = Node.isVariableDeclaration(node) && Node.isSourceFile(node.getVariableStatement()?.getParent());
  const value = isTopLevel && !node.getTypeNode() ? node.getInitializer() : undefined;
  return Node.isArrowFunction(value) ? value : undefined;
}

export function readDeclaration(node: Node, reader: Reader): Declaration {
  if (Node.isFunctionDeclaration(node)) return readFunction(node, node, node, reader);
  if (Node.isClassDeclaration(node)) return readClass(node, reader);
  if (isMethodNode(node)) return readMethod(node, reader);
  if (Node.isInterfaceDeclaration(node)) return readInterface(node, node.getMembers(), reader);
  if (Node.isTypeAliasDeclaration(node)) return readAlias(node, reader);
  if (Node.isVariableDeclaration(node)) return readVariable(node, reader);
  return refuse(Node.isExpressionStatement(node) ? 'global' : 'syntax', node);
}

function readFunction(
  node: Node & { getName(): string | undefined },
  code: Code,
  statement: Node,
  reader: Reader,
): Declaration {
  if (!node.getName()) refuse('syntax', node);
  const behaviour = readBehaviour(code, reader);
  const name = portableNameOf(node);
  return reader.add(
    { kind: 'function', name, module: reader.moduleOf(node), ...commentOn(statement), ...behaviour },
    node,
  );
}

function readInterface(node: InterfaceDeclaration | TypeAliasDeclaration, nodes: Node[], reader: Reader): Declaration {
  const name = typeNameOf(node);
  const extra = node.getTypeParameters()[0] ?? (Node.isInterfaceDeclaration(node) ? node.getExtends()[0] : undefined);
  if (extra) refuse('type', extra);
  const members = readMembers(nodes, reader);
  if (members.length === 0) refuse('type', node, 'An interface needs a member');
  return reader.add({ kind: 'struct', name, module: reader.moduleOf(node), ...commentOn(node), members }, node);
}

function readAlias(node: TypeAliasDeclaration, reader: Reader): Declaration {
  const name = typeNameOf(node);
  const type = node.getTypeNodeOrThrow();
  const schema = schemaBehind(type, reader);
  if (schema) return readSchema(node, schema, reader);
  if (wordListBehind(type) || listedWordsOf(type)) return readEnum(node, reader);
  if (Node.isTypeLiteral(type)) return readInterface(node, type.getMembers(), reader);
  if (Node.isUnionTypeNode(type) && type.getTypeNodes().every(Node.isTypeLiteral)) return readTaggedUnion(node, reader);
  return reader.add(
    { kind: 'alias', name, module: reader.moduleOf(node), ...commentOn(node), type: readType(type, reader) },
    node,
  );
}

function readVariable(node: VariableDeclaration, reader: Reader): Declaration {
  const statement = node.getVariableStatementOrThrow();
  if (statement.getDeclarationKind() !== VariableDeclarationKind.Const) refuse('global', statement);
  if (!Node.isIdentifier(node.getNameNode())) refuse('syntax', node);
  const name = portableNameOf(node);
  const initializer = node.getInitializer() ?? refuse('syntax', node, 'A constant needs a value');
  const code = codeOfFunction(node);
  if (code) return readFunction(node, code, statement, reader);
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
  checkOwnership(reader.effects);
  const constant: Constant = {
    kind: 'constant',
    name,
    module: reader.moduleOf(node),
    ...commentOn(statement),
    type: declared ?? commonTypeOf([value], node),
    value,
  };
  return reader.add(constant, node);
}
