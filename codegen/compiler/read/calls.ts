import { type CallExpression, type NewExpression, Node, type PropertyAccessExpression } from 'ts-morph';
import {
  BOOL,
  builtinCall,
  type Expression,
  type FunctionDeclaration,
  INT,
  isSchema,
  STRING,
  type Type,
  VOID,
} from '../model.ts';
import { refuse } from '../refusal.ts';
import { checkAnyOrder, checkCopyable, checkKeepsKind, markChanged } from './effects.ts';
import { enumListedBy } from './enums.ts';
import { indexInto, readExpression, readRaw } from './expressions.ts';
import { checkLastOperand } from './folding.ts';
import { originOf, type Reader } from './reader.ts';
import { isSameCapacity, TYPED_ARRAYS } from './types.ts';

interface Signature {
  /** Its name in firmware/runtime. */
  name: string;
  parameters: Type[];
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
  const changing = (name: string, parameters: Type[], result = VOID): Signature => ({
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
      return [onIntegers('byteAt', 1), changing('append', [STRING], BOOL), changing('clear', [])];
    case 'array':
    case 'view':
      return [changing('fill', [INT, INT, INT])];
    default:
      return [];
  }
}

function readArguments(call: CallExpression, types: Type[], reader: Reader): Expression[] {
  const nodes = call.getArguments();
  if (nodes.length !== types.length) refuse('library', call, `The firmware's version takes ${types.length} arguments`);
  const args = nodes.map((node, index) => readExpression(node, reader, types[index]));
  checkAnyOrder(args, call);
  return args;
}

function readBuiltin(call: CallExpression, signature: Signature, reader: Reader, owner?: Expression): Expression {
  const { name, parameters, result, changesOwner = false } = signature;
  const args = readArguments(call, parameters, reader);
  if (owner) checkAnyOrder([owner, ...args], call);
  if (owner && changesOwner) markChanged(owner, call);
  if (!owner) checkLastOperand(name, args[args.length - 1], call.getArguments()[args.length - 1]);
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
  if (owner.type.kind === 'struct' || owner.type.kind === 'record') return readPredicateCall(call, reader);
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
    if (!isSchema(declaration)) refuse('library', call);
    const bare = declaration.members.find(({ field }) => !field.optional && field.default === undefined);
    if (bare) refuse('schema', call, `\`${bare.name}\` has no default`);
    return { kind: 'blank', type: { kind: 'struct', declaration } };
  }
  if (name === 'recordOf') {
    if (wanted?.kind !== 'record') refuse('annotation', call);
    checkCopyable(wanted, call);
    if (enumListedBy(readExpression(first, reader), first) !== wanted.key) refuse('mismatch', first);
    return builtinCall(name, wanted, [readExpression(second, reader, wanted.item)]);
  }
  return refuse('library', call, name === 'overwrite' ? '`overwrite` must be a statement of its own' : undefined);
}

function readFunctionCall(call: CallExpression, declaration: FunctionDeclaration, reader: Reader): Expression {
  const { name, parameters, result } = declaration;
  // In C++ it has only its own name, which a local could hide.
  if (call.getExpression().getText() !== name)
    refuse('syntax', call, `\`${name}\` cannot be imported under another name`);
  const nodes = call.getArguments();
  const types = parameters.map(({ type }) => type);
  const args = readArguments(call, types, reader);
  const changed = parameters.filter(({ isReference, isChanged }) => isReference && isChanged);
  const changedTypes = changed.map(({ type }) => type);
  for (const [index, parameter] of parameters.entries()) {
    if (changed.includes(parameter)) markChanged(args[index], nodes[index]);
    if (parameter.isReference) checkKeepsKind(args[index], changedTypes, nodes[index]);
  }
  return { kind: 'call', type: result, declaration, args };
}

export function readCall(call: CallExpression, reader: Reader, wanted?: Type): Expression {
  const callee = call.getExpression();
  if (Node.isPropertyAccessExpression(callee)) {
    const intrinsic = reader.isBuiltIn(callee) && INTRINSICS.get(callee.getText());
    return intrinsic ? readBuiltin(call, intrinsic, reader) : readMethod(call, callee, reader);
  }
  const runtimeName = reader.runtimeName(callee);
  if (runtimeName) {
    const intrinsic = INTRINSICS.get(runtimeName);
    return intrinsic ? readBuiltin(call, intrinsic, reader) : readValueFunction(runtimeName, call, reader, wanted);
  }
  const declaration = Node.isFunctionDeclaration(originOf(callee)) ? reader.resolve(callee) : undefined;
  return declaration?.kind === 'function'
    ? readFunctionCall(call, declaration, reader)
    : readPredicateCall(call, reader);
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
