import { Node, SyntaxKind, type TypeReferenceNode } from 'ts-morph';
import { BOOL, type Expression, INT, isObject, STRING, type Storage, type Type, VOID } from '../model.ts';
import { refuse } from '../refusal.ts';
import { readExpression } from './expressions.ts';
import { originOf, type Reader } from './reader.ts';

const KEYWORDS: Partial<Record<SyntaxKind, Type>> = {
  [SyntaxKind.NumberKeyword]: INT,
  [SyntaxKind.BooleanKeyword]: BOOL,
  [SyntaxKind.StringKeyword]: STRING,
  [SyntaxKind.VoidKeyword]: VOID,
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
  if (Node.isTypeOperatorTypeNode(node)) {
    const array = node.getTypeNode();
    if (Node.isArrayTypeNode(array)) return { kind: 'table', item: readType(array.getElementTypeNode(), reader) };
  }
  if (Node.isFunctionTypeNode(node)) {
    const parameters = node.getParameters().map((each) => readType(each.getTypeNode() ?? each, reader));
    return { kind: 'predicate', parameters, result: readType(node.getReturnTypeNodeOrThrow(), reader) };
  }
  return KEYWORDS[node.getKind()] ?? refuse('type', node);
}

function readReference(node: TypeReferenceNode, reader: Reader): Type {
  const name = node.getTypeName();
  const origin = originOf(name);
  if (origin && reader.isCompiled(origin)) {
    const declaration = reader.resolve(name);
    if (declaration.kind === 'enum') return { kind: 'enum', declaration };
    if (declaration.kind === 'struct') return { kind: 'struct', declaration };
  }

  const [first, second] = node.getTypeArguments();
  const storedIn = (array: Node): Type => ({
    kind: 'int',
    storage: TYPED_ARRAYS.get(array.getText()) ?? refuse('type', node),
  });
  switch (reader.runtimeName(name) ?? name.getText()) {
    case 'List':
      return { kind: 'list', item: readType(first, reader), capacity: readCapacity(second, reader) };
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
  if (Node.isLiteralTypeNode(node)) return readExpression(node.getLiteral(), reader, INT);
  const capacity = Node.isTypeQuery(node) ? readExpression(node.getExprName(), reader, INT) : undefined;
  if (capacity?.kind !== 'constant') refuse('type', node, 'A capacity must be a number or `typeof` a constant');
  return capacity;
}

export function optionalOf(item: Type, node: Node): Type {
  if (isObject(item)) refuse('type', node, 'Only numbers, booleans and words can be optional');
  return { kind: 'optional', item };
}

export function isSameCapacity(a: Expression, b: Expression): boolean {
  if (a.kind === 'constant' && b.kind === 'constant' && a.declaration === b.declaration) return true;
  if (a.kind === 'constant') return isSameCapacity(a.declaration.value, b);
  if (b.kind === 'constant') return isSameCapacity(a, b.declaration.value);
  return a.kind === 'number' && b.kind === 'number' && a.text === b.text;
}

export function isSameType(a: Type, b: Type): boolean {
  if (a.kind !== b.kind) return false;
  if ('declaration' in a && 'declaration' in b) return a.declaration === b.declaration;
  if ('key' in a && 'key' in b && a.key !== b.key) return false;
  if ('capacity' in a && 'capacity' in b && !isSameCapacity(a.capacity, b.capacity)) return false;
  return 'item' in a && 'item' in b ? isSameItem(a.item, b.item) : true;
}

function isSameItem(a: Type, b: Type): boolean {
  if (a.kind === 'int' && b.kind === 'int') return (a.storage ?? 'int32') === (b.storage ?? 'int32');
  return isSameType(a, b);
}

/** Whether C++ takes a value of one type for another, with the meaning that TypeScript gives it. */
export function fits(actual: Type, wanted: Type): boolean {
  if (wanted.kind === 'optional' && actual.kind !== 'optional') return isSameType(actual, wanted.item);
  if (wanted.kind === 'view' && actual.kind === 'array') return isSameItem(actual.item, wanted.item);
  return isSameType(actual, wanted);
}
