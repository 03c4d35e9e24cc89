// Arrow functions that are values: a predicate in a constant, or the test of a search.
import { type ArrowFunction, Node } from 'ts-morph';
import { BOOL, type Expression, INT, isObject, newVariable, type Type, type Variable, variableOf } from '../model.ts';
import { lendersOf } from '../places.ts';
import { refuse } from '../refusal.ts';
import { callOf } from './calls.ts';
import { converted } from './conversions.ts';
import { readFunctionBody, readParameter } from './functions.ts';
import { changesSomething } from './order.ts';
import { originOf, type Reader } from './reader.ts';

function readArrow(
  node: ArrowFunction,
  given: Variable[],
  result: Type,
  reader: Reader,
  isClosure: boolean,
): Expression {
  if (node.isAsync()) refuse('syntax', node);
  if (node.getParameters().length > given.length) refuse('closure', node.getParameters()[given.length]);
  const { changes, calls, variables } = reader.effects;
  const before = { changes: changes.length, calls: calls.length, variables: new Set(variables.keys()) };
  const own = node.getParameters().map((each, index) => readParameter(each, reader, given[index]));
  const { body, returns } = readFunctionBody(
    node,
    own.flatMap(({ start }) => start),
    result,
    reader,
  );

  const parameters = own.map(({ variable }) => variable);
  const isOwnLocal = (target: Expression): boolean =>
    target.kind === 'variable' && !before.variables.has(target.variable) && !isObject(target.type);
  const change =
    changes.slice(before.changes).find(({ target }) => !isOwnLocal(target)) ??
    calls.slice(before.calls).find(({ call }) => changesSomething(call));
  if (change) refuse('closure', change.node);
  const loan = returns.find(
    ({ statement }) =>
      statement.value &&
      lendersOf(statement.value).some(({ root }) => root === 'temporary' || (typeof root !== 'string' && root.shows)),
  );
  if (loan) refuse('borrowed', loan.node);
  const unnamed = given.slice(parameters.length, isClosure ? 1 : undefined);
  return { kind: 'lambda', type: BOOL, parameters: [...parameters, ...unnamed], result, body, isClosure };
}

export function readPredicate(node: ArrowFunction, reader: Reader, wanted?: Type): Expression {
  if (wanted?.kind !== 'predicate' || reader.isInsideCode(node) || isObject(wanted.result)) refuse('closure', node);
  const parameters = wanted.parameters.map((type) => newVariable('', type));
  return { ...readArrow(node, parameters, wanted.result, reader, false), type: wanted };
}

/** An arrow that takes an item and perhaps its index, or the name of a function that takes an item. */
export function readTest(node: Node, item: Expression, reader: Reader): Expression {
  const parameter: Variable = { ...newVariable('item', item.type), role: 'item', sources: [item] };
  if (Node.isArrowFunction(node)) return readArrow(node, [parameter, newVariable('', INT)], BOOL, reader, true);

  const declaration = reader.isFunction(originOf(node)) ? reader.resolve(node) : undefined;
  if (declaration?.kind !== 'function' || declaration.parameters.length !== 1) refuse('closure', node);
  // It must not hide the function.
  if (declaration.name === parameter.name) parameter.name = 'each';
  parameter.reads++;
  const argument = converted(variableOf(parameter), declaration.parameters[0].type, node);
  const value = converted(callOf(declaration, undefined, [argument], [node], node, reader), BOOL, node);
  if (changesSomething(value)) refuse('closure', node);
  const body = [{ kind: 'return' as const, value, comment: [] }];
  return { kind: 'lambda', type: BOOL, parameters: [parameter], result: BOOL, body, isClosure: true };
}
