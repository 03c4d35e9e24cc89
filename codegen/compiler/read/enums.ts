import { Node, SyntaxKind, type TypeAliasDeclaration, type VariableDeclaration } from 'ts-morph';
import { cppWord } from '../cpp/names.ts';
import { builtinCall, type Constant, type Enum, type Expression, type Type } from '../model.ts';
import { refuse } from '../refusal.ts';
import { commentOn } from './comments.ts';
import { isAsConst } from './expressions.ts';
import { originOf, type Reader } from './reader.ts';
import { portableString } from './spelling.ts';

/** An enum is stored in one byte. */
const MAX_WORDS = 256;

function wordsIn(nodes: Node[]): string[] | undefined {
  const literals = nodes.map((node) => (Node.isLiteralTypeNode(node) ? node.getLiteral() : node));
  return literals.every(Node.isStringLiteral) ? literals.map((literal) => literal.getLiteralValue()) : undefined;
}

/** The words of a type such as `'left' | 'right'`. */
export function listedWordsOf(type: Node): string[] | undefined {
  return wordsIn(Node.isUnionTypeNode(type) ? type.getTypeNodes() : [type]);
}

/** The constant `WORDS` in a type such as `(typeof WORDS)[number]`. */
export function wordListBehind(type: Node): VariableDeclaration | undefined {
  if (!Node.isIndexedAccessTypeNode(type) || !type.getIndexTypeNode().isKind(SyntaxKind.NumberKeyword))
    return undefined;
  const owner = type.getObjectTypeNode();
  const query = Node.isParenthesizedTypeNode(owner) ? owner.getTypeNode() : owner;
  const origin = Node.isTypeQuery(query) ? originOf(query.getExprName()) : undefined;
  return Node.isVariableDeclaration(origin) ? origin : undefined;
}

function wordsOfList(list: VariableDeclaration, reader: Reader): string[] {
  if (list.isExported() && reader.sources.options.computesWords?.(list, reader))
    return reader.sources.exported(reader.moduleOf(list).path, list.getName()) as string[];
  const cast = list.getInitializer() ?? list;
  const array = isAsConst(cast) && !list.getTypeNode() ? cast.getExpression() : undefined;
  return (
    (Node.isArrayLiteralExpression(array) && wordsIn(array.getElements())) ||
    refuse('type', cast, 'A list of words must be string literals `as const`')
  );
}

export function addEnum(name: string, words: string[], comment: string[], node: Node, reader: Reader): Enum {
  if (words.length === 0 || words.length > MAX_WORDS) refuse('type', node, `A union holds 1 to ${MAX_WORDS} words`);
  for (const word of words) portableString(word, node);
  const clash = words.find((word, index) => words.findIndex((other) => cppWord(other) === cppWord(word)) < index);
  if (clash !== undefined) refuse('name', node, `Two words of ${name} are both \`${cppWord(clash)}\` in C++`);
  return reader.add({ kind: 'enum', name, module: reader.moduleOf(node), comment, words }, node);
}

export function readEnum(alias: TypeAliasDeclaration, reader: Reader): Enum {
  const type = alias.getTypeNodeOrThrow();
  const list = wordListBehind(type);
  const words = list ? wordsOfList(list, reader) : (listedWordsOf(type) ?? []);
  const { comment } = commentOn(list?.getVariableStatement() ?? alias);
  return addEnum(alias.getName(), words, comment, alias, reader);
}

/** The enum of which `list` names every word. Any other table could leave some out. */
export function enumListedBy(list: Expression, node: Node): Enum {
  const isWordList = list.kind === 'constant' && list.declaration.value.kind === 'builtin';
  if (isWordList && list.type.kind === 'table' && list.type.item.kind === 'enum') return list.type.item.declaration;
  return refuse('type', node, 'This must be the `as const` list from which the union of words is made');
}

/** The list from which an enum was made, as a table that loops can run over. */
export function readWordList(list: VariableDeclaration, alias: TypeAliasDeclaration, reader: Reader): Constant {
  const item: Type = { kind: 'enum', declaration: reader.declarationOf(alias, list) as Enum };
  const type: Type = { kind: 'table', item };
  const value = builtinCall('everyWord', type);
  return reader.add(
    { kind: 'constant', name: list.getName(), module: reader.moduleOf(list), comment: [], type, value },
    list,
  );
}
