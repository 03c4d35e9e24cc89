import {
  type ArrayLiteralExpression,
  type ArrowFunction,
  Node,
  type NumericLiteral,
  type ObjectLiteralExpression,
  type StringLiteral,
} from 'ts-morph';
import { LARGEST_INTEGER } from '../../shared/spec/limits.ts';
import { type Expression, INT, type Item, isObject, STRING, type Type } from '../model.ts';
import { refuse } from '../refusal.ts';
import { commentOn } from './comments.ts';
import { readParameter } from './declarations.ts';
import { changesSomething, checkAnyOrder } from './effects.ts';
import { isInsideFunction, readExpression, readStored } from './expressions.ts';
import type { Reader } from './reader.ts';

export function readNumber(node: NumericLiteral): Expression {
  const value = node.getLiteralValue();
  if (!Number.isInteger(value) || value > LARGEST_INTEGER) refuse('number', node);
  // Keep the author's spelling where C++ reads it alike.
  const spelling = node.getText();
  return {
    kind: 'number',
    type: INT,
    text: /^(0x[\da-f_]+|0b[01_]+|[\d_]+)$/i.test(spelling) ? spelling : String(value),
  };
}

export function readWord(node: StringLiteral, wanted?: Type): Expression {
  if (!wanted && isInsideFunction(node)) refuse('annotation', node);
  return { kind: 'word', type: wanted?.kind === 'enum' ? wanted : STRING, value: node.getLiteralValue() };
}

/** The parts of a struct or a record, in the order that C++ lays them out. */
export function slotsOf(type: Type): { name: string; type: Type }[] | undefined {
  if (type.kind === 'struct') return type.declaration.members;
  return type.kind === 'record' ? type.key.words.map((name) => ({ name, type: type.item })) : undefined;
}

export function readObject(node: ObjectLiteralExpression, reader: Reader, wanted?: Type): Expression {
  const slots = wanted && slotsOf(wanted);
  if (!wanted || !slots) refuse('annotation', node);

  const given = new Map<string, { property: Node; value: Node }>();
  for (const property of node.getProperties()) {
    if (!Node.isPropertyAssignment(property) && !Node.isShorthandPropertyAssignment(property))
      refuse('syntax', property);
    const key = property.getNameNode();
    if (Node.isComputedPropertyName(key)) refuse('syntax', key);
    const value = Node.isPropertyAssignment(property) ? property.getInitializerOrThrow() : property;
    given.set(Node.isStringLiteral(key) ? key.getLiteralValue() : key.getText(), { property, value });
  }

  const items = slots.map(({ name, type }): Item => {
    const found = given.get(name);
    if (!found) return { label: name, comment: [], value: { kind: 'blank', type } };
    return { label: name, ...commentOn(found.property), value: readStored(found.value, reader, type) };
  });
  checkAnyOrder(
    items.map((item) => item.value),
    node,
  );
  return { kind: 'aggregate', type: wanted, items };
}

/** Only a constant can hold a table's items; anywhere else, `[]` is the one table that needs no memory. */
export function readTable(node: ArrayLiteralExpression, reader: Reader, wanted?: Type): Expression {
  const elements = node.getElements();
  if (isInsideFunction(node) && (elements.length > 0 || !wanted)) refuse('allocation', node);
  if (wanted?.kind !== 'table') refuse('annotation', node);
  if (elements.length === 0) return { kind: 'blank', type: wanted };
  if (!Node.isVariableDeclaration(node.getParent()))
    refuse('allocation', node, 'A table inside another must be a constant of its own');
  const items = elements.map((element) => ({ ...commentOn(element), value: readStored(element, reader, wanted.item) }));
  return { kind: 'aggregate', type: wanted, items };
}

export function readArrow(node: ArrowFunction, reader: Reader, wanted?: Type): Expression {
  const body = node.getBody();
  if (wanted?.kind !== 'predicate' || isInsideFunction(node) || Node.isBlock(body) || isObject(wanted.result)) {
    refuse('closure', node);
  }
  const parameters = wanted.parameters.map((type, index) => {
    const parameter = node.getParameters()[index];
    if (parameter) return readParameter(parameter, reader, type);
    return { name: '', type, isReference: isObject(type), isRead: false, isChanged: false };
  });
  const result = readExpression(body, reader, wanted.result);
  if (changesSomething(result)) refuse('closure', body);
  return { kind: 'lambda', type: wanted, parameters, result };
}
