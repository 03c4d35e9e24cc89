// Expressions that stand as statements: the only places where a variable or a member may be assigned.
import { type BinaryExpression, type CallExpression, Node, ts } from 'ts-morph';
import { type BareStatement, type Expression, INT, isObject, operandsOf, TAG, withoutParentheses } from '../model.ts';
import { refuse } from '../refusal.ts';
import { changesSomething, checkAnyOrder, checkCopyable, markChanged } from './effects.ts';
import { readExpression, readRaw } from './expressions.ts';
import { checkLastOperand } from './folding.ts';
import { checkArithmetic, isAssignment, shiftedLeft } from './operators.ts';
import type { Reader } from './reader.ts';

export function readAction(node: Node, reader: Reader): BareStatement {
  if (isAssignment(node)) return readAssignment(node, reader);
  if (Node.isPostfixUnaryExpression(node) || Node.isPrefixUnaryExpression(node)) {
    const operator = ts.tokenToString(node.getOperatorToken());
    if (operator !== '++' && operator !== '--') refuse('syntax', node);
    const target = readExpression(node.getOperand(), reader, INT);
    markAssigned(target, node);
    return { kind: 'step', target, operator };
  }
  if (!Node.isCallExpression(node)) refuse('syntax', node);
  if (reader.runtimeName(node.getExpression()) === 'overwrite') return readOverwrite(node, reader);

  // Of the rest C++ would warn, or worse: `Point(a);` declares a variable.
  const value = readRaw(node, reader);
  const mayAct = value.kind === 'call' || (value.kind === 'builtin' && value.changesOwner);
  if (!mayAct) refuse('syntax', node, 'This changes nothing, and its result is not used');
  return { kind: 'evaluate', value };
}

/** To be assigned is not to be read, and compilers warn of a variable that never is. */
function markAssigned(target: Expression, node: Node): void {
  markChanged(target, node);
  let root = target;
  while (root.kind !== 'variable') [root] = operandsOf(root).slice(root.kind === 'conditional' ? 1 : 0);
  if (!root.variable.isReference) root.variable.reads--;
}

function readOverwrite(call: CallExpression, reader: Reader): BareStatement {
  const [targetNode, valueNode] = call.getArguments();
  const target = readExpression(targetNode, reader);
  if (!isObject(target.type)) refuse('constant', targetNode);
  const value = readExpression(valueNode, reader, target.type);
  checkCopyable(target.type, call);
  checkAnyOrder([target, value], call);
  markAssigned(target, targetNode);
  return { kind: 'assign', target, operator: '=', value };
}

function isTag(target: Expression): boolean {
  if (target.kind !== 'member' || target.name !== TAG || target.owner.type.kind !== 'struct') return false;
  return target.owner.type.declaration.members.some(({ onlyIn }) => onlyIn);
}

function readAssignment(node: BinaryExpression, reader: Reader): BareStatement {
  const operator = node.getOperatorToken().getText();
  const arithmetic = operator.slice(0, -1);
  if (arithmetic) checkArithmetic(arithmetic, node.getOperatorToken());
  const target = withoutParentheses((arithmetic ? readExpression : readRaw)(node.getLeft(), reader));
  if (isObject(target.type)) refuse('alias', node);
  if (isTag(target)) refuse('kind', node);
  if (arithmetic && target.type.kind !== 'int') refuse('allocation', node);
  const value = readExpression(node.getRight(), reader, target.type);
  markAssigned(target, node);

  // A plain assignment does not read its target, only the way to it.
  checkAnyOrder([...(arithmetic ? [target] : operandsOf(target)), value], node);
  checkLastOperand(arithmetic, value, node.getRight());
  if (arithmetic !== '<<') return { kind: 'assign', target, operator, value };
  if (changesSomething(target)) refuse('order', node);
  return { kind: 'assign', target, operator: '=', value: shiftedLeft(target, value) };
}
