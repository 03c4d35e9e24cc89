import {
  type ArrowFunction,
  type ConstructorDeclaration,
  type FunctionDeclaration as FunctionNode,
  type GetAccessorDeclaration,
  type MethodDeclaration,
  Node,
  type ParameterDeclaration,
} from 'ts-morph';
import {
  type BareStatement,
  type Expression,
  type FunctionDeclaration,
  isObject,
  isPlain,
  newVariable,
  type Path,
  partsOf,
  STRING,
  type Statement,
  type Type,
  type Variable,
  VOID,
  variableOf,
} from '../model.ts';
import { isParameter, isPlace, lendersOf, pathsOf } from '../places.ts';
import { refuse } from '../refusal.ts';
import { readAction } from './actions.ts';
import { commonTypeOf, converted, isUndefined, UNDEFINED } from './conversions.ts';
import { readExpression } from './expressions.ts';
import { isConstantExpression } from './folding.ts';
import { bind, declare, nameOfBinding, spareName, unpack } from './locals.ts';
import { withFallback } from './operators.ts';
import { checkOwnership, forSummary, shareOutStores } from './ownership.ts';
import type { Reader } from './reader.ts';
import { type Return, readBody, readReturn, type Scope, uncommented } from './statements.ts';
import { textsFor } from './templates.ts';
import { optionalOf, readParameterType, readResultType } from './types.ts';

export type Code = FunctionNode | ArrowFunction | MethodDeclaration | GetAccessorDeclaration | ConstructorDeclaration;

/** A parameter, and the statements with which the function must start for its sake. */
export interface Parameter {
  variable: Variable;
  start: BareStatement[];
}

/** C++ allows a default no access to the other parameters, so the function itself works such a one out. */
function withLateDefault(node: ParameterDeclaration, usual: Expression, reader: Reader): Parameter {
  if (!isPlain(usual.type) || node.isParameterProperty()) refuse('syntax', node, 'This default must be a constant');
  const type = optionalOf(usual.type, node);
  const variable = {
    ...newVariable(spareName(`${node.getName()}Given`, node, reader), type),
    default: converted(UNDEFINED, type, node),
    reads: 1,
  };
  return { variable, start: bind(node, withFallback(variableOf(variable), usual, node), 'item', reader) };
}

/** `implied` is what the caller of an arrow passes. */
export function readParameter(node: ParameterDeclaration, reader: Reader, implied?: Variable): Parameter {
  const [typeNode, initializer] = [node.getTypeNode(), node.getInitializer()];
  if (node.isRestParameter() || node.getName() === 'this' || (implied && initializer)) refuse('syntax', node);
  const written = implied?.type ?? (typeNode && readParameterType(typeNode, reader));
  const given = initializer && readExpression(initializer, reader, written);
  if (given && !isConstantExpression(given)) return withLateDefault(node, given, reader);
  const bare = written ?? given?.type ?? refuse('annotation', node);
  const mayMiss = node.hasQuestionToken() && !implied;
  const type = mayMiss ? optionalOf(bare, node) : bare;
  const isVague = 'capacity' in bare && bare.capacity.kind === 'anyCapacity';
  if ((given && type.kind === 'optional') || (isVague && (given || mayMiss))) refuse('syntax', node);

  const variable = Object.assign(implied ?? newVariable('', type), {
    name: nameOfBinding(node, type, reader),
    default: given ?? (mayMiss ? converted(UNDEFINED, type, node) : undefined),
    isProperty: node.isParameterProperty(),
  });
  declare(node, variable, reader);
  return { variable, start: unpack(node, variable, 'item', reader) };
}

/** What TypeScript infers from the values that are returned. */
function inferredResult(node: Code, returns: Return[]): Type {
  const values = returns.flatMap(({ statement }) => statement.value ?? []);
  if (values.length === 0) return VOID;
  return commonTypeOf(node.getReturnType().isNullable() ? [...values, UNDEFINED] : values, node);
}

export function readFunctionBody(
  node: Code,
  start: BareStatement[],
  written: Type | undefined,
  reader: Reader,
): { body: Statement[]; result: Type; returns: Return[] } {
  const code = node.getBody() ?? refuse('syntax', node);
  const scope: Scope = { reader, result: written, returns: [] };
  const isAction = !Node.isBlock(code) && (written ? written.kind === 'void' : node.getReturnType().isVoid());
  const own = Node.isBlock(code)
    ? readBody(code, scope)
    : [isAction ? uncommented(readAction(code, reader)) : readReturn(code, code, scope)];
  const body = [...start.map(uncommented), ...own];
  const result = written ?? inferredResult(node, scope.returns);
  if (result.kind === 'optional' && body.at(-1)?.kind !== 'return') body.push(readReturn(undefined, node, scope));
  for (const { statement, node: at } of scope.returns)
    if (result.kind !== 'void') statement.value = converted(statement.value ?? UNDEFINED, result, at);
  return { body, result, returns: scope.returns };
}

const outlivesCall = ({ root }: Path): boolean => root === 'constant' || isParameter(root);

/** A local that owns its object hands it over. */
function isHandedOver(value: Expression): boolean {
  if (value.kind === 'wrap' || value.kind === 'unwrap') return isHandedOver(value.operand);
  return value.kind === 'variable' && !value.variable.isReference;
}

/** What the result stands for, if it is a reference. It is then given out as `const`, and must outlive the call. */
function placesReturned(result: Type, returns: Return[], node: Node): Path[] {
  if (!isObject(result)) return [];
  const values = returns.flatMap(({ statement }) => statement.value ?? []).filter((value) => !isUndefined(value));
  const isNamed = (value?: Expression): value is Expression =>
    value !== undefined && isPlace(value) && (result.kind === 'view' || !isHandedOver(value));
  for (const {
    statement: { value },
    node: at,
  } of returns)
    if (isNamed(value) && (result.kind === 'view' || !pathsOf(value).every(outlivesCall))) refuse('alias', at);
  if (values.some(isNamed) && !values.every(isNamed))
    refuse('alias', returns.find(({ statement }) => isNamed(statement.value))?.node ?? node);
  return values.filter(isNamed).flatMap((value) => pathsOf(value));
}

type Behaviour = Pick<FunctionDeclaration, 'parameters' | 'result' | 'shows' | 'body' | 'summary'>;

/** All of a function but its name. `prepare` runs between its parameters and its body. */
export function readBehaviour(node: Code, reader: Reader, prepare?: (parameters: Variable[]) => void): Behaviour {
  if (('isAsync' in node && node.isAsync()) || ('isGenerator' in node && node.isGenerator()) || !node.getBody())
    refuse('syntax', node);
  const generic = node.getTypeParameters().find((each) => each.getConstraint()?.getText() !== 'number');
  if (generic) refuse('type', generic);
  const own = node.getParameters().map((parameter) => readParameter(parameter, reader));
  const parameters = own.map(({ variable }) => variable);
  prepare?.(parameters);
  const resultNode = node.getReturnTypeNode();
  const written = Node.isConstructorDeclaration(node) ? VOID : resultNode && readResultType(resultNode, reader);
  const { body, result, returns } = readFunctionBody(
    node,
    own.flatMap(({ start }) => start),
    written,
    reader,
  );
  if (partsOf(result).some((part) => 'capacity' in part && part.capacity.kind === 'anyCapacity'))
    refuse('annotation', node);

  shareOutStores(reader.effects);
  const valuesNow = (): Expression[] => returns.flatMap(({ statement }) => statement.value ?? []);
  const loan = returns.find(({ statement: { value } }) => value && !lendersOf(value).every(outlivesCall));
  if (loan && result.kind !== 'string') refuse('borrowed', loan.node);
  // The string is made up here, so the caller gets the text that holds it.
  if (loan)
    for (const [index, text] of textsFor(valuesNow(), loan.node).entries()) returns[index].statement.value = text;
  const results = valuesNow();
  const places = forSummary(placesReturned(result, returns, node), (path) => path);
  const lenders = forSummary(
    results.flatMap((value) => lendersOf(value)),
    (path) => path,
  );
  const summary = { ...checkOwnership(reader.effects), places, lenders, results };

  const changedDefault = parameters.findIndex(
    (each) => each.isReference && each.isChanged && each.default && !isUndefined(each.default),
  );
  if (changedDefault >= 0) refuse('temporary', node.getParameters()[changedDefault]);
  return { parameters, result: loan ? results[0].type : result, shows: loan && STRING, body, summary };
}
