// Expressions that stand as statements: the only places where a variable or a member may be assigned.
import { type BinaryExpression, type CallExpression, Node, ts } from 'ts-morph';
import { type BareStatement, type Expression, INT, isObject, operandsOf, TAG, type Variable } from '../model.ts';
import { isParameter, isPlace } from '../places.ts';
import { refuse } from '../refusal.ts';
import { isUndefined } from './conversions.ts';
import type { Change } from './effects.ts';
import { readExpression, readRaw } from './expressions.ts';
import { checkLastOperand } from './folding.ts';
import { checkArithmetic, isAssignment, shiftedLeft } from './operators.ts';
import { changesSomething, checkAnyOrder } from './order.ts';
import { checkCopyable, checkNotShared } from './ownership.ts';
import type { Reader } from './reader.ts';
import { isSameType } from './types.ts';

export function readAction(node: Node, reader: Reader): BareStatement {
  if (isAssignment(node)) return readAssignment(node, reader);
  if (Node.isPostfixUnaryExpression(node) || Node.isPrefixUnaryExpression(node)) {
    const operator = ts.tokenToString(node.getOperatorToken());
    if (operator !== '++' && operator !== '--') refuse('syntax', node);
    const target = readExpression(node.getOperand(), reader, INT);
    noteAssigned(target, 'part', node, reader);
    return { kind: 'step', target, operator };
  }
  if (!Node.isCallExpression(node)) refuse('syntax', node);
  if (reader.runtimeName(node.getExpression()) === 'overwrite') return readOverwrite(node, reader);

  // Of the rest C++ would warn, or worse: `Point(a);` declares a variable.
  const raw = readRaw(node, reader);
  const value = raw.kind === 'lend' ? raw.operand : raw;
  const mayAct = value.kind === 'call' || (value.kind === 'builtin' && value.changesOwner);
  if (!mayAct) refuse('syntax', node, 'This changes nothing, and its result is not used');
  return { kind: 'evaluate', value };
}

/** To be assigned is not to be read, and compilers warn of a variable that never is. */
function noteAssigned(target: Expression, change: Change, node: Node, reader: Reader): void {
  reader.effects.changes.push({ target, change, node });
  let root = target;
  while (root.kind === 'member' || root.kind === 'index' || root.kind === 'unwrap') [root] = operandsOf(root);
  if (root.kind === 'variable' && !root.variable.isReference) root.variable.reads--;
}

function readOverwrite(call: CallExpression, reader: Reader): BareStatement {
  const [targetNode, valueNode] = call.getArguments();
  const target = readExpression(targetNode, reader);
  if (!isObject(target.type)) refuse('constant', targetNode);
  const value = readExpression(valueNode, reader, target.type);
  if (!isSameType(value.type, target.type)) refuse('mismatch', valueNode);
  checkCopyable(target.type, call);
  checkAnyOrder([target, value], call);
  noteAssigned(target, 'whole', call, reader);
  reader.effects.stores.push({ target, value, node: valueNode });
  return { kind: 'assign', target, operator: '=', value };
}

function isTag(target: Expression): boolean {
  if (target.kind !== 'member' || target.name !== TAG || target.owner.type.kind !== 'struct') return false;
  return target.owner.type.declaration.members.some(({ onlyIn }) => onlyIn);
}

/** A `let` that begins as `undefined` is a reference if the first object that it is given has a name. */
function becomesReference(variable: Variable, value: Expression): boolean {
  return variable.isReference || (variable.sources.length === 0 && isObject(variable.type) && isPlace(value));
}

function readRebinding(
  target: Expression & { kind: 'variable' },
  value: Expression,
  node: Node,
  reader: Reader,
): BareStatement {
  const { variable } = target;
  const isLocal = !isParameter(variable) && variable.role !== 'item' && variable.type.kind !== 'view';
  if (!isLocal || !(isPlace(value) || isUndefined(value))) refuse('alias', node);
  Object.assign(variable, { isReference: true, isRebound: true, reads: variable.reads - 1 });
  variable.sources.push(value);
  reader.effects.stores.push({ target, value, node });
  return { kind: 'rebind', variable, value };
}

function readReplacement(target: Expression, node: BinaryExpression, reader: Reader): BareStatement {
  const value = readExpression(node.getRight(), reader, target.type);
  const variable = target.kind === 'variable' ? target.variable : undefined;
  if (target.kind === 'variable' && becomesReference(target.variable, value))
    return readRebinding(target, value, node, reader);
  if (target.type.kind === 'view' || (isObject(target.type) && !isSameType(value.type, target.type)))
    refuse('alias', node);
  checkNotShared(value, node.getRight(), false);
  // A plain assignment does not read its target, only the way to it.
  checkAnyOrder([...operandsOf(target), value], node);
  noteAssigned(target, isObject(target.type) ? 'rebind' : 'part', node, reader);
  if (!isUndefined(value)) variable?.sources.push(value);
  reader.effects.stores.push({ target, value, node: node.getRight() });
  return { kind: 'assign', target, operator: '=', value };
}

function readAssignment(node: BinaryExpression, reader: Reader): BareStatement {
  const operator = node.getOperatorToken().getText();
  const arithmetic = operator.slice(0, -1);
  if (arithmetic) checkArithmetic(arithmetic, node.getOperatorToken());
  const left = node.getLeft();
  if (Node.isArrayLiteralExpression(left) || Node.isObjectLiteralExpression(left)) refuse('syntax', left);
  const target = (arithmetic ? readExpression : readRaw)(left, reader);
  if (isTag(target)) refuse('kind', node);
  if (!arithmetic) return readReplacement(target, node, reader);

  if (target.type.kind !== 'int') refuse('allocation', node);
  const value = readExpression(node.getRight(), reader, INT);
  noteAssigned(target, 'part', node, reader);
  checkAnyOrder([target, value], node);
  checkLastOperand(arithmetic, value, node.getRight());
  if (arithmetic !== '<<') return { kind: 'assign', target, operator, value };
  if (changesSomething(target)) refuse('order', node);
  return { kind: 'assign', target, operator: '=', value: shiftedLeft(target, value) };
}
