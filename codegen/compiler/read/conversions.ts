// Makes a value fit the type that is asked for, with the meaning that TypeScript gives it.
import type { Node } from 'ts-morph';
import { BOOL, builtinCall, type Expression, heldBy, isObject, STRING, type Type, VOID } from '../model.ts';
import { isPlace } from '../places.ts';
import { refuse } from '../refusal.ts';
import { isSameItem, isSameType, optionalOf, takesAnyCapacity } from './types.ts';

/** It takes its type from wherever it goes. */
export const UNDEFINED: Expression = { kind: 'blank', type: { kind: 'optional', item: VOID } };

export function isUndefined({ kind, type }: Expression): boolean {
  return kind === 'blank' && type.kind === 'optional';
}

export function unwrapped(value: Expression): Expression {
  return value.type.kind === 'optional' ? { kind: 'unwrap', type: value.type.item, operand: value } : value;
}

export function isPresent(operand: Expression): Expression {
  return { kind: 'isPresent', type: BOOL, operand };
}

/** Whether the type checker has proved that a string is one of these words. */
function isAmong(words: string[], node: Node): boolean {
  const type = node.getType().getNonNullableType();
  const choices = type.isUnion() ? type.getUnionTypes() : [type];
  return choices.every((each) => each.isStringLiteral() && words.includes(String(each.getLiteralValue())));
}

function fitted(value: Expression, wanted: Type, node: Node): Expression | undefined {
  const { type } = value;
  if (isSameType(type, wanted) || takesAnyCapacity(wanted, type)) return value;
  if (value.kind === 'conditional' && wanted.kind !== 'view' && wanted.kind !== 'bool') {
    const [whenTrue, whenFalse] = [value.whenTrue, value.whenFalse].map((branch) => fitted(branch, wanted, node));
    return whenTrue && whenFalse && { ...value, type: wanted, whenTrue, whenFalse };
  }
  switch (wanted.kind) {
    case 'optional': {
      if (isUndefined(value)) return { kind: 'blank', type: wanted };
      const operand = fitted(value.kind === 'wrap' ? value.operand : value, wanted.item, node);
      return operand && { kind: 'wrap', type: wanted, operand };
    }
    case 'bool':
      return type.kind === 'optional' && isObject(type) ? isPresent(value) : undefined;
    case 'string':
      if (type.kind === 'text') return { kind: 'lend', type: STRING, operand: value };
      if (type.kind !== 'enum') return undefined;
      return value.kind === 'word' ? { ...value, type: STRING } : builtinCall('nameOf', STRING, [value]);
    case 'enum':
      if (type.kind !== 'string') return undefined;
      if (value.kind === 'word')
        return wanted.declaration.words.includes(value.value) ? { ...value, type: wanted } : undefined;
      return isAmong(wanted.declaration.words, node) ? builtinCall('wordOf', wanted, [value]) : undefined;
    case 'table': {
      const isLendable = (type.kind === 'array' || type.kind === 'view') && isSameItem(type.item, wanted.item);
      return isLendable ? { kind: 'lend', type: wanted, operand: value } : undefined;
    }
    case 'view':
      return type.kind === 'array' && isSameItem(type.item, wanted.item) ? value : undefined;
    default:
      return undefined;
  }
}

export function converted(value: Expression, wanted: Type, node: Node): Expression {
  const result = fitted(value, wanted, node) ?? refuse(wanted.kind === 'bool' ? 'truthiness' : 'mismatch', node);
  // A view of an array with no name would outlive it.
  if (wanted.kind === 'view' && !isPlace(value)) refuse('borrowed', node);
  return result;
}

/** The type that TypeScript infers for something that is one of these values. */
export function commonTypeOf(values: Expression[], node: Node): Type {
  const given = values.filter((value) => !isUndefined(value));
  const types = given.map(({ type }) => heldBy(type));
  const words = types.find(({ kind }) => kind === 'enum');
  const areWords = words && given.every((value) => fitted(unwrapped(value), words, node) || fitted(value, words, node));
  const type = (areWords ? words : words ? STRING : types[0]) ?? refuse('annotation', node);
  return values.some((value) => value.type.kind === 'optional') ? optionalOf(type, node) : type;
}

export function choiceOf(condition: Expression, branches: Expression[], nodes: Node[], node: Node): Expression {
  const type = commonTypeOf(branches, node);
  const [whenTrue, whenFalse] = branches.map((branch, index) => converted(branch, type, nodes[index]));
  if (type.kind === 'view' && !isSameType(whenTrue.type, whenFalse.type)) refuse('mismatch', nodes[1]);
  // C++ has either a reference to an object or a new one.
  const objects = [whenTrue, whenFalse].filter((value) => isObject(type) && !isUndefined(value));
  if (objects.some(isPlace) && !objects.every(isPlace)) refuse('alias', node);
  return { kind: 'conditional', type, condition, whenTrue, whenFalse };
}
