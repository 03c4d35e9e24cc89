import {
  type ArrayLiteralExpression,
  type ArrowFunction,
  Node,
  type NumericLiteral,
  type ObjectLiteralExpression,
  type StringLiteral,
} from 'ts-morph';
import {
  type Expression,
  INT,
  type Item,
  isObject,
  isRequired,
  newVariable,
  STRING,
  slotsOf,
  TAG,
  type Type,
  withoutParentheses,
} from '../model.ts';
import { refuse } from '../refusal.ts';
import { commentOn } from './comments.ts';
import { readParameter } from './declarations.ts';
import { changesSomething, checkAnyOrder } from './effects.ts';
import { isInsideFunction, readExpression, readStored } from './expressions.ts';
import { isInteger } from './folding.ts';
import type { Reader } from './reader.ts';
import { portableString } from './spelling.ts';

export function readNumber(node: NumericLiteral): Expression {
  const value = node.getLiteralValue();
  if (!isInteger(value)) refuse('number', node);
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
  const value = portableString(node.getLiteralValue(), node);
  const isWord = wanted?.kind === 'enum' && wanted.declaration.words.includes(value);
  return { kind: 'word', type: isWord ? wanted : STRING, value };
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
    const name = Node.isStringLiteral(key) ? key.getLiteralValue() : key.getText();
    if (!slots.some((slot) => slot.name === name)) refuse('mismatch', key, `The type has no member \`${name}\``);
    given.set(name, { property, value });
  }

  const items = slots.map(({ name, type }): Item => {
    const found = given.get(name);
    if (!found) return { label: name, comment: [], value: { kind: 'blank', type } };
    return { label: name, ...commentOn(found.property), value: readStored(found.value, reader, type) };
  });
  // TypeScript does not hold a literal to its type where a generic function, such as `overwrite`, takes it.
  const tag = items[0].label === TAG ? withoutParentheses(items[0].value) : undefined;
  const kind = tag?.kind === 'word' ? tag.value : undefined;
  const missing = slots.find((slot) => !given.has(slot.name) && isRequired(slot, kind));
  if (missing) refuse('mismatch', node, `The member \`${missing.name}\` is missing`);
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
    return parameter ? readParameter(parameter, reader, type) : newVariable('', type);
  });
  const result = readExpression(body, reader, wanted.result);
  if (changesSomething(result)) refuse('closure', body);
  return { kind: 'lambda', type: wanted, parameters, result };
}
