import { type CallExpression, type NewExpression, Node } from 'ts-morph';
import type { Call, Expression, FunctionDeclaration, Type, Variable } from '../model.ts';
import { refuse } from '../refusal.ts';
import { methodOf } from './classes.ts';
import { converted, isUndefined } from './conversions.ts';
import { memberOf, readBranch, readExpression } from './expressions.ts';
import { readLibraryCall, readLibraryMethod } from './library.ts';
import { withFallback } from './operators.ts';
import { checkAnyOrder } from './order.ts';
import { checkNotShared } from './ownership.ts';
import { originOf, type Reader } from './reader.ts';

/** `nodes` has the code of each argument. */
export function callOf(
  declaration: FunctionDeclaration,
  owner: Expression | undefined,
  args: Expression[],
  nodes: Node[],
  node: Node,
  reader: Reader,
): Expression {
  const { method, result, shows } = declaration;
  const type: Type = method?.isConstructor ? { kind: 'struct', declaration: method.owner } : result;
  const call: Call = {
    kind: 'call',
    type,
    declaration,
    owner,
    args,
    isHidden: !method && reader.isMember(declaration.name),
  };
  checkAnyOrder(owner ? [owner, ...args] : args, node);
  reader.effects.calls.push({ call, node, nodes: owner ? [node, ...nodes] : nodes });
  return shows ? { kind: 'lend', type: shows, operand: call } : call;
}

function readArgument(node: Node, parameter: Variable, reader: Reader): Expression {
  const { type, default: usual } = parameter;
  if (!usual || type.kind === 'optional') return readExpression(node, reader, type);
  // An argument that is `undefined` asks for the default too.
  const given = readBranch(node, reader, type);
  if (isUndefined(given)) return usual;
  return converted(given.type.kind === 'optional' ? withFallback(given, usual, node) : given, type, node);
}

export function readCallOf(
  declaration: FunctionDeclaration,
  call: CallExpression | NewExpression,
  reader: Reader,
  owner?: Expression,
): Expression {
  const given = call.getArguments();
  const args = declaration.parameters.map((parameter, index) => {
    if (!given[index]) return parameter.default ?? refuse('syntax', call);
    const argument = readArgument(given[index], parameter, reader);
    if (parameter.isProperty) checkNotShared(argument, given[index], argument === parameter.default);
    return argument;
  });
  const nodes = args.map((_, index) => given[index] ?? call);
  return callOf(declaration, owner, args, nodes, call, reader);
}

export function readGetter(owner: Expression, name: string, node: Node, reader: Reader): Expression {
  const method = methodOf(owner, name, node, reader);
  if (!method?.isGetter) refuse(method ? 'closure' : 'library', node);
  return callOf(method.declaration, owner, [], [], node.getParentOrThrow(), reader);
}

function readPredicateCall(call: CallExpression, predicate: Expression, reader: Reader): Expression {
  const { type } = predicate;
  if (type.kind !== 'predicate') refuse('library', call);
  const args = call.getArguments().map((node, index) => readExpression(node, reader, type.parameters[index]));
  checkAnyOrder([predicate, ...args], call);
  return { kind: 'predicateCall', type: type.result, predicate, args };
}

export function readCall(call: CallExpression, reader: Reader, wanted?: Type): Expression {
  const callee = call.getExpression();
  if (Node.isPropertyAccessExpression(callee)) {
    const isOfMath = callee.getExpression().getText() === 'Math' && reader.isBuiltIn(callee);
    if (isOfMath) return readLibraryCall(callee.getText(), call, reader);
    const owner = readExpression(callee.getExpression(), reader);
    const [name, nameNode] = [callee.getName(), callee.getNameNode()];
    if (owner.type.kind !== 'struct' && owner.type.kind !== 'record')
      return readLibraryMethod(owner, nameNode, call, reader);
    const method = methodOf(owner, name, nameNode, reader);
    if (method && !method.isGetter) return readCallOf(method.declaration, call, reader, owner);
    return readPredicateCall(call, memberOf(owner, name, nameNode, reader), reader);
  }
  const runtimeName = reader.runtimeName(callee);
  if (runtimeName) return readLibraryCall(runtimeName, call, reader, wanted);
  const declaration = reader.isFunction(originOf(callee)) ? reader.resolve(callee) : undefined;
  if (declaration?.kind !== 'function') return readPredicateCall(call, readExpression(callee, reader), reader);
  // In C++ it has only its own name, which a local could hide.
  if (callee.getText() !== declaration.name)
    refuse('syntax', call, `\`${declaration.name}\` cannot be imported under another name`);
  return readCallOf(declaration, call, reader);
}
