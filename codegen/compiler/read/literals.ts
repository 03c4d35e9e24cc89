import {
  type ArrayLiteralExpression,
  type NewExpression,
  Node,
  type NoSubstitutionTemplateLiteral,
  type NumericLiteral,
  type ObjectLiteralExpression,
  type StringLiteral,
} from 'ts-morph';
import {
  type Expression,
  INT,
  type Item,
  isClass,
  isPlain,
  isRequired,
  type Member,
  numberOf,
  STRING,
  slotsOf,
  subexpressionsOf,
  TAG,
  type Type,
} from '../model.ts';
import { refuse } from '../refusal.ts';
import { readConstruction } from './classes.ts';
import { commentOn } from './comments.ts';
import { commonTypeOf, converted } from './conversions.ts';
import { isAsConst, readBranch, readExpression, readStored } from './expressions.ts';
import { folded, isInteger } from './folding.ts';
import { checkAnyOrder } from './order.ts';
import { checkNotShared } from './ownership.ts';
import type { Reader } from './reader.ts';
import { interfaceLike, shapeOf } from './shapes.ts';
import { portableString } from './spelling.ts';
import { readParts, textFrom } from './templates.ts';
import { isSameCapacity, readItemType, TYPED_ARRAYS } from './types.ts';

export function readNumber(node: NumericLiteral): Expression {
  const value = node.getLiteralValue();
  if (!isInteger(value)) refuse('number', node);
  // Keep the author's spelling where C++ reads it alike.
  const spelling = node.getText();
  return /^(0x[\da-f_]+|0b[01_]+|[\d_]+)$/i.test(spelling)
    ? { kind: 'number', type: INT, text: spelling }
    : numberOf(value);
}

export function readWord(node: StringLiteral | NoSubstitutionTemplateLiteral, wanted?: Type): Expression {
  const value = portableString(node.getLiteralValue(), node);
  const isWord = wanted?.kind === 'enum' && wanted.declaration.words.includes(value);
  return { kind: 'word', type: isWord ? wanted : STRING, value };
}

interface Property {
  name: string;
  key: Node;
  property: Node;
  value: Node;
}

function propertiesOf(node: ObjectLiteralExpression): Property[] {
  return node.getProperties().map((property) => {
    if (!Node.isPropertyAssignment(property) && !Node.isShorthandPropertyAssignment(property))
      refuse('syntax', property);
    const key = property.getNameNode();
    if (Node.isComputedPropertyName(key)) refuse('syntax', key);
    const value = Node.isPropertyAssignment(property) ? property.getInitializerOrThrow() : property;
    return { name: Node.isStringLiteral(key) ? key.getLiteralValue() : key.getText(), key, property, value };
  });
}

function aggregateOf(type: Type, items: Item[], node: Node): Expression {
  checkAnyOrder(
    items.map((item) => item.value),
    node,
  );
  return { kind: 'aggregate', type, items };
}

/** A literal for which no type is written has the type of its shape. */
function readUnnamedObject(node: ObjectLiteralExpression, given: Property[], reader: Reader): Expression {
  const values = given.map(({ value }) => readStored(value, reader));
  const members = given.map(
    ({ name, value }, index): Member => ({ name, type: commonTypeOf([values[index]], value), comment: [] }),
  );
  const declaration = shapeOf(members, node, reader);
  const items = declaration.members.map(({ name }): Item => {
    const index = given.findIndex((each) => each.name === name);
    return { label: name, ...commentOn(given[index].property), value: values[index] };
  });
  return aggregateOf({ kind: 'struct', declaration }, items, node);
}

export function readObject(node: ObjectLiteralExpression, reader: Reader, wanted?: Type): Expression {
  const given = propertiesOf(node);
  const type =
    wanted ??
    interfaceLike(
      node,
      given.map(({ name }) => name),
      reader,
    );
  if (!type) return readUnnamedObject(node, given, reader);
  const slots = (!isClass(type) && slotsOf(type)) || refuse('mismatch', node);
  const extra = given.find(({ name }) => !slots.some((slot) => slot.name === name));
  if (extra) refuse('mismatch', extra.key, `The type has no member \`${extra.name}\``);

  const items = slots.map(({ name, type: slotType }): Item => {
    const found = given.find((each) => each.name === name);
    if (!found) return { label: name, comment: [], value: { kind: 'blank', type: slotType } };
    return { label: name, ...commentOn(found.property), value: readStored(found.value, reader, slotType) };
  });
  // TypeScript does not hold a literal to its type where a generic function, such as `overwrite`, takes it.
  const kind = items[0].label === TAG ? folded(items[0].value) : undefined;
  const missing = slots.find((slot) => !given.some(({ name }) => name === slot.name) && isRequired(slot, kind));
  if (missing) refuse('mismatch', node, `The member \`${missing.name}\` is missing`);
  return aggregateOf(type, items, node);
}

/** In a constant it is a table. In a function it is an array on the stack, which is lent as a table. */
export function readArray(node: ArrayLiteralExpression, reader: Reader, wanted?: Type): Expression {
  const elements = node.getElements();
  if (wanted && wanted.kind !== 'table') refuse('mismatch', node);
  if (elements.length === 0) return { kind: 'blank', type: wanted ?? refuse('annotation', node) };
  const isInCode = reader.isInsideCode(node);
  const parent = isAsConst(node.getParent()) ? node.getParent()?.getParent() : node.getParent();
  if (!isInCode && !Node.isVariableDeclaration(parent))
    refuse('allocation', node, 'A table inside another must be a constant of its own');

  const values = elements.map((element) => readBranch(element, reader, wanted?.item));
  const item = wanted?.item ?? commonTypeOf(values, node);
  if (item.kind === 'optional' || (isInCode && !isPlain(item)))
    refuse('allocation', node, 'Only a constant table can hold objects, and none can hold `undefined`');
  const items = elements.map((element, index) => {
    checkNotShared(values[index], element, !isInCode);
    return { ...commentOn(element), value: converted(values[index], item, element) };
  });
  const type: Type = { kind: 'table', item };
  if (!isInCode) return aggregateOf(type, items, node);
  return {
    kind: 'lend',
    type,
    operand: aggregateOf({ kind: 'array', item, capacity: numberOf(items.length) }, items, node),
  };
}

function madeType(node: NewExpression, name: string, capacity: Expression, reader: Reader, wanted?: Type): Type {
  if (name === 'Text') return { kind: 'text', capacity };
  const storage = TYPED_ARRAYS.get(name);
  if (storage) return { kind: 'array', item: { kind: 'int', storage }, capacity };
  const [item] = node.getTypeArguments();
  if (item) return { kind: 'list', item: readItemType(item, reader), capacity };
  return wanted?.kind === 'list' ? { ...wanted, capacity } : refuse('annotation', node);
}

/** `new` makes its object in the place that is set aside for it: a variable, a member or the caller's result. */
export function readNew(node: NewExpression, reader: Reader, wanted?: Type): Expression {
  const callee = node.getExpression();
  const name = reader.runtimeName(callee) ?? callee.getText();
  if (!reader.runtimeName(callee) && !reader.isBuiltIn(callee)) return readConstruction(node, reader);
  const [sizeNode, start] = node.getArguments();
  if (!['Text', 'List', ...TYPED_ARRAYS.keys()].includes(name) || !sizeNode) refuse('allocation', node);
  const size = readExpression(sizeNode, reader);
  const count = folded(size);
  if (typeof count !== 'number' || count < 1 || (start && name !== 'Text')) refuse('allocation', node);
  const capacity = size.kind === 'number' || size.kind === 'constant' ? size : numberOf(count);
  // C++ gets only the result, so what the size was worked out from is neither run nor read.
  for (const part of subexpressionsOf(size)) {
    if (part.kind === 'call') refuse('allocation', node);
    if (part.kind === 'variable') part.variable.reads--;
  }
  const isSized = wanted && 'capacity' in wanted && wanted.capacity.kind !== 'anyCapacity';
  if (isSized && !isSameCapacity(capacity, wanted.capacity))
    refuse('mismatch', sizeNode, 'The size differs from the one in the type');
  const type = madeType(node, name, isSized ? wanted.capacity : capacity, reader, wanted);
  return start ? textFrom(readParts(start, reader), type) : { kind: 'blank', type };
}
