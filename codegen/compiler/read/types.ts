import { Node, SyntaxKind, type TypeReferenceNode } from 'ts-morph';
import { BOOL, type Expression, INT, isObject, isPlain, STRING, type Storage, type Type, VOID } from '../model.ts';
import { refuse } from '../refusal.ts';
import { readExpression } from './expressions.ts';
import { folded } from './folding.ts';
import { originOf, type Reader } from './reader.ts';
import { shapeOf } from './shapes.ts';
import { readMembers } from './structs.ts';

const KEYWORDS: Partial<Record<SyntaxKind, Type>> = {
  [SyntaxKind.NumberKeyword]: INT,
  [SyntaxKind.BooleanKeyword]: BOOL,
  [SyntaxKind.StringKeyword]: STRING,
};

export const TYPED_ARRAYS = new Map<string, Storage>([
  ['Int8Array', 'int8'],
  ['Uint8Array', 'uint8'],
  ['Int16Array', 'int16'],
  ['Uint16Array', 'uint16'],
  ['Int32Array', 'int32'],
]);

export function readType(node: Node, reader: Reader): Type {
  if (Node.isTypeReference(node)) return readReference(node, reader);
  if (Node.isParenthesizedTypeNode(node)) return readType(node.getTypeNode(), reader);
  if (Node.isArrayTypeNode(node)) refuse('allocation', node);
  if (Node.isTypeOperatorTypeNode(node) && node.getOperator() === SyntaxKind.ReadonlyKeyword) {
    const array = node.getTypeNode();
    if (Node.isArrayTypeNode(array)) return { kind: 'table', item: readItemType(array.getElementTypeNode(), reader) };
  }
  if (Node.isTypeLiteral(node))
    return { kind: 'struct', declaration: shapeOf(readMembers(node.getMembers(), reader), node, reader) };
  if (Node.isUnionTypeNode(node)) {
    const [item, rival] = node.getTypeNodes().filter((each) => !each.isKind(SyntaxKind.UndefinedKeyword));
    if (item && !rival) return optionalOf(readType(item, reader), node);
  }
  if (Node.isFunctionTypeNode(node)) {
    const parameters = node.getParameters().map((each) => readType(each.getTypeNode() ?? each, reader));
    return { kind: 'predicate', parameters, result: readType(node.getReturnTypeNodeOrThrow(), reader) };
  }
  return KEYWORDS[node.getKind()] ?? refuse('type', node);
}

export function readItemType(node: Node, reader: Reader): Type {
  const type = readType(node, reader);
  return type.kind === 'optional' ? refuse('type', node, 'An item of a list or a table cannot be `undefined`') : type;
}

/** Only a parameter may be a text or a list of any capacity. The function is then a template in C++. */
export function readParameterType(node: Node, reader: Reader): Type {
  const isReference = Node.isTypeReference(node);
  const name = isReference && reader.runtimeName(node.getTypeName());
  const [item, last = item] = isReference ? node.getTypeArguments() : [];
  const isOpen =
    last?.isKind(SyntaxKind.NumberKeyword) ||
    (Node.isTypeReference(last) && Node.isTypeParameterDeclaration(originOf(last.getTypeName())));
  if (!isOpen || (name !== 'Text' && name !== 'List')) return readType(node, reader);
  const place = node.getParentIfKindOrThrow(SyntaxKind.Parameter).getChildIndex() / 2;
  const capacity: Expression = { kind: 'anyCapacity', type: INT, name: place === 0 ? 'N' : `N${place + 1}` };
  return name === 'Text' ? { kind: 'text', capacity } : { kind: 'list', item: readItemType(item, reader), capacity };
}

/** Only a function's result may be `void`. */
export function readResultType(node: Node, reader: Reader): Type {
  return node.isKind(SyntaxKind.VoidKeyword) ? VOID : readType(node, reader);
}

function readReference(node: TypeReferenceNode, reader: Reader): Type {
  const name = node.getTypeName();
  const origin = originOf(name);
  if (Node.isTypeParameterDeclaration(origin)) refuse('type', node);
  if (origin && reader.isCompiled(origin)) {
    const declaration = reader.resolve(name);
    if (declaration.kind === 'enum') return { kind: 'enum', declaration };
    if (declaration.kind === 'struct') return { kind: 'struct', declaration };
    if (declaration.kind === 'alias') return declaration.type;
  }

  const [first, second] = node.getTypeArguments();
  const storedIn = (array: Node): Type => ({
    kind: 'int',
    storage: TYPED_ARRAYS.get(array.getText()) ?? refuse('type', node),
  });
  switch (reader.runtimeName(name) ?? name.getText()) {
    case 'List':
      return { kind: 'list', item: readItemType(first, reader), capacity: readCapacity(second, reader) };
    case 'Text':
      return { kind: 'text', capacity: readCapacity(first, reader) };
    case 'Sized':
      return { kind: 'array', item: storedIn(first), capacity: readCapacity(second, reader) };
    case 'Readonly':
      return { kind: 'table', item: storedIn(first) };
    case 'Record': {
      const key = readType(first, reader);
      if (key.kind !== 'enum') refuse('type', first, 'The keys of a record must be a named union of words');
      return { kind: 'record', key: key.declaration, item: readType(second, reader) };
    }
    default:
      return { kind: 'view', item: storedIn(name) };
  }
}

/** `8`, or `typeof MAX_MEMORIES`. */
function readCapacity(node: Node, reader: Reader): Expression {
  const source = Node.isLiteralTypeNode(node) ? node.getLiteral() : Node.isTypeQuery(node) && node.getExprName();
  const capacity = source ? readExpression(source, reader, INT) : undefined;
  if (!(capacity?.kind === 'number' || capacity?.kind === 'constant') || Number(folded(capacity)) < 1)
    refuse('type', node, 'A capacity must be a number above 0, or `typeof` such a constant');
  return capacity;
}

export function optionalOf(item: Type, node: Node): Type {
  if (item.kind === 'optional') return item;
  if (!isPlain(item) && (!isObject(item) || item.kind === 'view'))
    refuse('type', node, 'A table, a predicate or a borrowed array cannot be `undefined`');
  return { kind: 'optional', item };
}

export function isSameCapacity(a: Expression, b: Expression): boolean {
  if (a === b) return true;
  if (a.kind === 'constant' && b.kind === 'constant' && a.declaration === b.declaration) return true;
  return folded(a) !== undefined && folded(a) === folded(b);
}

export function isSameType(a: Type, b: Type): boolean {
  if (a.kind !== b.kind) return false;
  if ('declaration' in a && 'declaration' in b) return a.declaration === b.declaration;
  if (a.kind === 'predicate' && b.kind === 'predicate') {
    const [ours, theirs] = [a, b].map(({ result, parameters }) => [result, ...parameters]);
    return ours.length === theirs.length && ours.every((type, index) => isSameType(type, theirs[index]));
  }
  if ('key' in a && 'key' in b && a.key !== b.key) return false;
  if ('capacity' in a && 'capacity' in b && !isSameCapacity(a.capacity, b.capacity)) return false;
  return 'item' in a && 'item' in b ? isSameItem(a.item, b.item) : true;
}

export function isSameItem(a: Type, b: Type): boolean {
  if (a.kind === 'int' && b.kind === 'int') return (a.storage ?? 'int32') === (b.storage ?? 'int32');
  return isSameType(a, b);
}

export function takesAnyCapacity(parameter: Type, actual: Type): boolean {
  const isOpen = 'capacity' in parameter && parameter.capacity.kind === 'anyCapacity';
  return isOpen && 'capacity' in actual && isSameType({ ...parameter, capacity: actual.capacity }, actual);
}
