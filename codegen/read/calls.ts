import { type CallExpression, type NewExpression, Node, type PropertyAccessExpression } from 'ts-morph';
import { BOOL, type Expression, INT, STRING, type Type, VOID } from '../model.ts';
import { refuse } from '../refusal.ts';
import { checkAnyOrder, checkCopyable, markChanged } from './effects.ts';
import { indexInto, readExpression, readRaw } from './expressions.ts';
import type { Reader } from './reader.ts';
import { isSameCapacity, TYPED_ARRAYS } from './types.ts';

interface Signature {
  /** Its name in firmware/runtime. */
  name: string;
  /** Nothing stands for a string or a text of any size. */
  parameters: (Type | undefined)[];
  result: Type;
  changesOwner?: boolean;
}

const onIntegers = (name: string, count: number): Signature => ({
  name,
  parameters: Array(count).fill(INT),
  result: INT,
});

const INTRINSICS = new Map<string, Signature>([
  ['Math.min', onIntegers('minOf', 2)],
  ['Math.max', onIntegers('maxOf', 2)],
  ['Math.abs', onIntegers('absOf', 1)],
  ['div', onIntegers('div', 2)],
  ['mulShift', onIntegers('mulShift', 3)],
  ['isqrt', onIntegers('isqrt', 1)],
  ['wrapMul', onIntegers('wrapMul', 2)],
  ['wrapAdd', onIntegers('wrapAdd', 2)],
]);

function methodsOf(type: Type): Signature[] {
  const changing = (name: string, parameters: Signature['parameters'], result = VOID): Signature => ({
    name,
    parameters,
    result,
    changesOwner: true,
  });
  switch (type.kind) {
    case 'list':
      return [
        { name: 'isFull', parameters: [], result: BOOL },
        changing('push', [type.item]),
        changing('removeAt', [INT]),
        changing('clear', []),
      ];
    case 'text':
      return [onIntegers('byteAt', 1), changing('append', [undefined], BOOL), changing('clear', [])];
    case 'array':
    case 'view':
      return [changing('fill', [INT, INT, INT])];
    default:
      return [];
  }
}

function readArguments(call: CallExpression, types: Signature['parameters'], reader: Reader): Expression[] {
  const nodes = call.getArguments();
  if (nodes.length !== types.length) refuse('library', call, `The firmware's version takes ${types.length} arguments`);
  const args = nodes.map((node, index) =>
    readExpression(node, reader, types[index] ?? (Node.isStringLiteral(node) ? STRING : undefined)),
  );
  checkAnyOrder(args, call);
  return args;
}

function readBuiltin(call: CallExpression, signature: Signature, reader: Reader, owner?: Expression): Expression {
  const { name, parameters, result, changesOwner = false } = signature;
  const args = readArguments(call, parameters, reader);
  if (owner) checkAnyOrder([owner, ...args], call);
  if (owner && changesOwner) markChanged(owner, call);
  return { kind: 'builtin', type: result, name, owner, args, changesOwner };
}

function readPredicateCall(call: CallExpression, reader: Reader): Expression {
  const predicate = readExpression(call.getExpression(), reader);
  if (predicate.type.kind !== 'predicate') refuse('library', call);
  const args = readArguments(call, predicate.type.parameters, reader);
  checkAnyOrder([predicate, ...args], call);
  return { kind: 'predicateCall', type: predicate.type.result, predicate, args };
}

function readMethod(call: CallExpression, callee: PropertyAccessExpression, reader: Reader): Expression {
  const owner = readExpression(callee.getExpression(), reader);
  if (owner.type.kind === 'struct') return readPredicateCall(call, reader);
  if (owner.type.kind === 'list' && callee.getName() === 'at') return indexInto(owner, call.getArguments()[0], reader);
  const method =
    methodsOf(owner.type).find(({ name }) => name === callee.getName()) ?? refuse('library', callee.getNameNode());
  if (method.name === 'push') checkCopyable(owner.type, call);
  return readBuiltin(call, method, reader, owner);
}

/** The functions of shared/runtime that work on values of any type. */
function readValueFunction(name: string, call: CallExpression, reader: Reader, wanted?: Type): Expression {
  const [first, second] = call.getArguments();
  if (name === 'copy') {
    const operand = readExpression(first, reader, wanted);
    checkCopyable(operand.type, call);
    return { kind: 'copy', type: operand.type, operand };
  }
  if (name === 'defaults') {
    const declaration = reader.resolve(first);
    if (declaration.kind === 'struct') return { kind: 'blank', type: { kind: 'struct', declaration } };
  }
  if (name === 'recordOf') {
    if (wanted?.kind !== 'record') refuse('annotation', call);
    checkCopyable(wanted, call);
    readExpression(first, reader, { kind: 'table', item: { kind: 'enum', declaration: wanted.key } });
    return {
      kind: 'builtin',
      type: wanted,
      name,
      args: [readExpression(second, reader, wanted.item)],
      changesOwner: false,
    };
  }
  return refuse('library', call, name === 'overwrite' ? '`overwrite` must be a statement of its own' : undefined);
}

export function readCall(call: CallExpression, reader: Reader, wanted?: Type): Expression {
  const callee = call.getExpression();
  const isMethod = Node.isPropertyAccessExpression(callee);
  const runtimeName = isMethod ? undefined : reader.runtimeName(callee);
  const intrinsic = INTRINSICS.get(isMethod ? callee.getText() : (runtimeName ?? ''));
  if (intrinsic) return readBuiltin(call, intrinsic, reader);
  if (isMethod) return readMethod(call, callee, reader);
  if (runtimeName) return readValueFunction(runtimeName, call, reader, wanted);

  const isLocal =
    !Node.isIdentifier(callee) ||
    callee
      .getSymbol()
      ?.getDeclarations()
      .some((each) => reader.variables.has(each));
  const declaration = isLocal ? undefined : reader.resolve(callee);
  if (declaration?.kind !== 'function') return readPredicateCall(call, reader);

  const args = readArguments(
    call,
    declaration.parameters.map(({ type }) => type),
    reader,
  );
  for (const [index, parameter] of declaration.parameters.entries()) {
    if (parameter.isReference && parameter.isChanged) markChanged(args[index], call.getArguments()[index]);
  }
  return { kind: 'call', type: declaration.result, declaration, args };
}

/** `new` makes an empty list, text or typed array, in the place that its type has set aside for it. */
export function readNew(node: NewExpression, reader: Reader, wanted?: Type): Expression {
  const name = node.getExpression();
  if (!reader.runtimeName(name) && !TYPED_ARRAYS.has(name.getText())) refuse('allocation', node);
  if (!wanted) refuse('annotation', node);
  const [size, start] = node.getArguments();
  if (!('capacity' in wanted) || !size) refuse('allocation', node);
  if (!isSameCapacity(readRaw(size, reader), wanted.capacity))
    refuse('mismatch', size, 'The size differs from the one in the type');
  if (!start) return { kind: 'blank', type: wanted };
  return { kind: 'aggregate', type: wanted, items: [{ comment: [], value: readExpression(start, reader, STRING) }] };
}
