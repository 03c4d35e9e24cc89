// A `@baked` constant is worked out by running it, so it may use all of TypeScript. Only its value reaches the C++.
import type { VariableDeclaration } from 'ts-morph';
import {
  type Constant,
  type Expression,
  INT,
  type Item,
  isClass,
  isRequired,
  slotsOf,
  TAG,
  type Type,
} from '../model.ts';
import { type Rule, refuse } from '../refusal.ts';
import { isInteger } from './folding.ts';
import type { Reader } from './reader.ts';
import { portableString } from './spelling.ts';

export function bake(node: VariableDeclaration, type: Type, reader: Reader): Expression {
  if (!node.isExported()) refuse('syntax', node, 'A baked constant must be exported');
  const module = reader.moduleOf(node);
  const tablesByType = new Map<Type, Map<string, Constant>>();

  const itemOf = (value: unknown, itemType: Type, path: string[]): Item => ({
    comment: [],
    value: expressionOf(value, itemType, path),
  });

  /** Inner tables become constants of their own, named by their path. Equal ones are stored once. */
  function tableOf(values: ArrayLike<unknown>, tableType: Type & { kind: 'table' }, path: string[]): Expression {
    if (values.length === 0) return { kind: 'blank', type: tableType };
    const tables = tablesByType.get(tableType) ?? new Map<string, Constant>();
    tablesByType.set(tableType, tables);
    const content = JSON.stringify(values);
    let declaration = tables.get(content);
    if (!declaration) {
      const items = Array.from(values, (value, index) => itemOf(value, tableType.item, [...path, String(index)]));
      const value: Expression = { kind: 'aggregate', type: tableType, items, dense: true };
      if (path.length === 1) return value;
      declaration = reader.add(
        { kind: 'constant', name: path.join('_'), module, comment: [], type: tableType, value },
        node,
      );
      tables.set(content, declaration);
    }
    return { kind: 'constant', type: tableType, declaration };
  }

  const refuseValue = (rule: Rule, wanted: string, value: unknown, path: string[]): never =>
    refuse(rule, node, `${path.join('.')} is ${String(value)}, not ${wanted}`);

  function expressionOf(value: unknown, valueType: Type, path: string[]): Expression {
    if (value === undefined || value === null) refuseValue('mismatch', 'a value', value, path);
    switch (valueType.kind) {
      case 'int':
        if (!isInteger(value)) refuseValue('number', 'a 32-bit integer', value, path);
        return { kind: 'number', type: INT, text: String(value) };
      case 'bool':
        return { kind: 'boolean', type: valueType, value: value === true };
      case 'enum':
        if (!valueType.declaration.words.includes(String(value)))
          refuseValue('mismatch', `a word of ${valueType.declaration.name}`, value, path);
        return { kind: 'word', type: valueType, value: String(value) };
      case 'string':
        return { kind: 'word', type: valueType, value: portableString(String(value), node) };
      case 'optional':
        return { kind: 'wrap', type: valueType, operand: expressionOf(value, valueType.item, path) };
      case 'table':
        return tableOf(value as ArrayLike<unknown>, valueType, path);
      default: {
        const slots =
          (!isClass(valueType) && slotsOf(valueType)) ||
          refuse('type', node, `${path.join('.')} cannot be stored as constant data`);
        const parts = value as Record<string, unknown>;
        const items = slots.map(
          (slot): Item =>
            parts[slot.name] === undefined && !isRequired(slot, parts[TAG])
              ? { comment: [], value: { kind: 'blank', type: slot.type } }
              : itemOf(parts[slot.name], slot.type, [...path, slot.name]),
        );
        return { kind: 'aggregate', type: valueType, items, dense: true };
      }
    }
  }

  return expressionOf(reader.sources.bakedValueOf(node), type, [node.getName()]);
}
