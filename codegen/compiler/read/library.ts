// The functions and methods of JavaScript and of the runtime that the C++ runtime has too.
import type { CallExpression, Node } from 'ts-morph';
import {
  BOOL,
  builtinCall,
  type Expression,
  INT,
  isObject,
  isPlain,
  isSchema,
  STRING,
  type Type,
  VOID,
} from '../model.ts';
import { isPlace } from '../places.ts';
import { refuse } from '../refusal.ts';
import { readTest } from './arrows.ts';
import { converted } from './conversions.ts';
import type { Change } from './effects.ts';
import { enumListedBy } from './enums.ts';
import { indexInto, itemType, readBranch, readExpression, STRINGS_HAVE_NO_POSITIONS } from './expressions.ts';
import { checkIndex, checkLastOperand } from './folding.ts';
import { checkAnyOrder } from './order.ts';
import { checkCopyable } from './ownership.ts';
import type { Reader } from './reader.ts';
import { readParts } from './templates.ts';
import { optionalOf } from './types.ts';

interface Signature {
  /** Its name in the C++ runtime. Those in `js::` take their owner as their first argument. */
  name: string;
  parameters: Type[];
  result: Type;
  /** How many of the last parameters may be left out. */
  optional?: number;
  change?: Change;
}

const BYTES: Type = { kind: 'table', item: { kind: 'int', storage: 'uint8' } };
const onIntegers = (name: string, count: number): Signature => ({
  name,
  parameters: Array(count).fill(INT),
  result: INT,
});

const FUNCTIONS = new Map<string, Signature>([
  ['Math.min', onIntegers('minOf', 2)],
  ['Math.max', onIntegers('maxOf', 2)],
  ['Math.abs', onIntegers('absOf', 1)],
  ['div', onIntegers('/', 2)],
  ['mulShift', onIntegers('mulShift', 3)],
  ['isqrt', onIntegers('isqrt', 1)],
  ['wrapMul', onIntegers('wrapMul', 2)],
  ['wrapAdd', onIntegers('wrapAdd', 2)],
  ['bytesOf', { name: 'bytesOf', parameters: [STRING], result: BYTES }],
  ['codeOf', { name: 'js::codeOf', parameters: [STRING], result: INT }],
]);

const STRING_METHODS: Record<string, Signature> = {
  startsWith: { name: 'js::startsWith', parameters: [STRING], result: BOOL },
  endsWith: { name: 'js::endsWith', parameters: [STRING], result: BOOL },
  includes: { name: 'js::contains', parameters: [STRING], result: BOOL },
};

const TEXT_METHODS: Record<string, Signature> = {
  ...STRING_METHODS,
  equals: { name: '==', parameters: [STRING], result: BOOL },
  indexOf: { name: 'js::offsetOf', parameters: [STRING, INT], optional: 1, result: INT },
  slice: { name: 'js::slice', parameters: [INT, INT], optional: 1, result: STRING },
  charAt: { name: 'js::charAt', parameters: [INT], result: STRING },
  trim: { name: 'js::trim', parameters: [], result: STRING },
  byteAt: onIntegers('byteAt', 1),
  // A string that was taken from a text has its own length, so it does not see what is added.
  append: { name: 'append', parameters: [STRING], result: BOOL, change: 'part' },
  set: { name: 'set', parameters: [STRING], result: BOOL, change: 'whole' },
  clear: { name: 'clear', parameters: [], result: VOID, change: 'whole' },
};

function methodsOf(type: Type): Record<string, Signature | false> {
  if (type.kind === 'text') return TEXT_METHODS;
  if (type.kind === 'string' || type.kind === 'enum') return STRING_METHODS;
  if (!hasItems(type)) return {};
  const { kind, item } = type;
  const isList = kind === 'list';
  const isTyped = item.kind === 'int' && item.storage !== undefined;
  return {
    includes: isPlain(item) && { name: 'js::includes', parameters: [itemType(item)], result: BOOL },
    indexOf: isPlain(item) && { name: 'js::indexOf', parameters: [itemType(item)], result: INT },
    subarray: isTyped && { name: 'js::subarray', parameters: [INT, INT], optional: 1, result: { kind: 'table', item } },
    fill: isTyped && kind !== 'table' && { name: 'fill', parameters: [INT, INT, INT], result: VOID, change: 'part' },
    isFull: isList && { name: 'isFull', parameters: [], result: BOOL },
    push: isList && { name: 'push', parameters: [item], result: VOID, change: 'items' },
    removeAt: isList && { name: 'removeAt', parameters: [INT], result: VOID, change: 'items' },
    clear: isList && { name: 'clear', parameters: [], result: VOID, change: 'part' },
  };
}

export function hasItems(type: Type): type is Type & { kind: 'list' | 'table' | 'array' | 'view' } {
  return ['list', 'table', 'array', 'view'].includes(type.kind);
}

export function anyItemOf(owner: Expression, item: Type): Expression {
  return { kind: 'index', type: itemType(item), owner, index: { kind: 'blank', type: INT } };
}

function readArguments(call: CallExpression, { parameters, optional = 0 }: Signature, reader: Reader): Expression[] {
  const nodes = call.getArguments();
  if (nodes.length > parameters.length || nodes.length < parameters.length - optional)
    refuse('library', call, `The C++ version takes ${parameters.length} arguments`);
  return nodes.map((node, index) => readExpression(node, reader, parameters[index]));
}

function callOfRuntime({ name, result }: Signature, args: Expression[], call: CallExpression): Expression {
  checkAnyOrder(args, call);
  const [left, right] = args;
  if (name === 'js::codeOf' && left.kind === 'word') return codeOfCharacter(left.value, left.value.codePointAt(0));
  return /^\w/.test(name)
    ? builtinCall(name, result, args)
    : { kind: 'binary', type: result, operator: name, left, right };
}

function codeOfCharacter(text: string, code = 0): Expression {
  return { kind: 'number', type: INT, text: String(code), character: /^[ -~]$/.test(text) ? text : undefined };
}

/** The functions of the runtime that work on values of any type. */
function readValueFunction(name: string, call: CallExpression, reader: Reader, wanted?: Type): Expression {
  const [first, second] = call.getArguments();
  if (name === 'copy') {
    const raw = readBranch(first, reader, wanted);
    const operand = isObject(raw.type) || !wanted || raw.type.kind === 'optional' ? raw : converted(raw, wanted, first);
    checkCopyable(operand.type, call);
    return isObject(operand.type) ? { kind: 'copy', type: operand.type, operand } : operand;
  }
  if (name === 'defaults') {
    const declaration = reader.resolve(first);
    if (!isSchema(declaration)) refuse('library', call);
    const bare = declaration.members.find(({ field }) => !field.optional && field.default === undefined);
    if (bare) refuse('schema', call, `\`${bare.name}\` has no default`);
    return { kind: 'blank', type: { kind: 'struct', declaration } };
  }
  if (name === 'recordOf') {
    const key = enumListedBy(readExpression(first, reader), first);
    const value = readExpression(second, reader, wanted?.kind === 'record' ? wanted.item : undefined);
    checkCopyable(value.type, call);
    return builtinCall(name, { kind: 'record', key, item: value.type }, [value]);
  }
  return refuse('library', call, name === 'overwrite' ? '`overwrite` must be a statement of its own' : undefined);
}

/** `name` is as the runtime exports it, or such as `Math.min`. */
export function readLibraryCall(name: string, call: CallExpression, reader: Reader, wanted?: Type): Expression {
  const signature = FUNCTIONS.get(name);
  if (!signature) return readValueFunction(name, call, reader, wanted);
  const args = readArguments(call, signature, reader);
  checkLastOperand(signature.name, args[args.length - 1], call.getArguments()[args.length - 1]);
  return callOfRuntime(signature, args, call);
}

function readSearch(
  name: string,
  owner: Expression,
  item: Expression,
  call: CallExpression,
  reader: Reader,
): Expression {
  const [test, extra] = call.getArguments();
  if (extra) refuse('library', call, 'The C++ version takes 1 arguments');
  if (name === 'find' && isObject(item.type) && !isPlace(owner) && owner.type.kind !== 'table')
    refuse('temporary', call);
  const result = name === 'find' ? optionalOf(item.type, call) : name === 'findIndex' ? INT : BOOL;
  return builtinCall(`js::${name}`, result, [owner, readTest(test, item, reader)]);
}

export function readLibraryMethod(owner: Expression, nameNode: Node, call: CallExpression, reader: Reader): Expression {
  const name = nameNode.getText();
  const { type } = owner;
  const [first] = call.getArguments();
  if (type.kind === 'list' && name === 'at') return indexInto(owner, first, reader);
  if (type.kind === 'text' && name === 'toString') return converted(owner, STRING, call);
  if (owner.kind === 'word' && name === 'charCodeAt' && first?.getText() === '0' && owner.value !== '')
    return codeOfCharacter(owner.value, owner.value.charCodeAt(0));
  if (hasItems(type) && ['some', 'every', 'find', 'findIndex'].includes(name))
    return readSearch(name, owner, anyItemOf(owner, type.item), call, reader);

  const methods = methodsOf(type);
  const method = Object.hasOwn(methods, name) && methods[name];
  const isOfTexts = type.kind === 'string' && Object.hasOwn(TEXT_METHODS, name);
  if (!method) refuse('library', nameNode, isOfTexts ? STRINGS_HAVE_NO_POSITIONS : undefined);
  const isWriting = type.kind === 'text' && method.change && first;
  const args = isWriting ? readParts(first, reader) : readArguments(call, method, reader);
  if (!/^\w+$/.test(method.name)) {
    const seen = hasItems(type) ? (name === 'subarray' ? method.result : type) : STRING;
    return callOfRuntime(method, [converted(owner, seen, call), ...args], call);
  }

  checkAnyOrder([owner, ...args], call);
  if (name === 'byteAt' || name === 'removeAt') checkIndex(owner, args[0], first);
  if (method.change) reader.effects.changes.push({ target: owner, change: method.change, node: call });
  if (name === 'push') {
    checkCopyable(type, call);
    reader.effects.stores.push({ target: anyItemOf(owner, args[0].type), value: args[0], node: first });
  }
  return { kind: 'builtin', type: method.result, name, owner, args, changesOwner: method.change !== undefined };
}
