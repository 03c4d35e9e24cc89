import {
  type BinaryExpression,
  type ForOfStatement,
  type ForStatement,
  Node,
  type SwitchStatement,
  ts,
  type VariableDeclaration,
  VariableDeclarationKind,
  type VariableDeclarationList,
} from 'ts-morph';
import { BOOL, type Case, type Expression, INT, isObject, type Statement, type Type, type Variable } from '../model.ts';
import { refuse } from '../refusal.ts';
import { commentOn } from './comments.ts';
import { checkAnyOrder, checkCopyable, checkNotShared, isPlace, markChanged } from './effects.ts';
import { itemType, readExpression, readRaw } from './expressions.ts';
import { checkArithmetic, isAssignment } from './operators.ts';
import type { Reader } from './reader.ts';
import { readType } from './types.ts';

export interface Scope {
  reader: Reader;
  /** What the function returns. */
  result: Type;
}

type Bare<S = Statement> = S extends unknown ? Omit<S, 'comment'> : never;

export function readBody(block: Node, scope: Scope): Statement[] {
  return Node.isStatemented(block) ? block.getStatements().map((each) => readStatement(each, scope)) : [];
}

function readStatement(node: Node, scope: Scope): Statement {
  return { ...readBare(node, scope), ...commentOn(node) };
}

function readBare(node: Node, scope: Scope): Bare {
  const { reader } = scope;
  if (Node.isBlock(node)) return { kind: 'block', body: readBody(node, scope) };
  if (Node.isVariableStatement(node)) return readLocal(node.getDeclarationList(), reader);
  if (Node.isExpressionStatement(node)) return readAction(node.getExpression(), reader);
  if (Node.isForStatement(node)) return readFor(node, scope);
  if (Node.isForOfStatement(node)) return readForEach(node, scope);
  if (Node.isSwitchStatement(node)) return readSwitch(node, scope);
  if (Node.isReturnStatement(node)) return readReturn(node.getExpression(), scope);
  if (Node.isBreakStatement(node) && !node.getLabel()) return { kind: 'break' };
  if (Node.isContinueStatement(node) && !node.getLabel()) return { kind: 'continue' };
  if (Node.isWhileStatement(node)) {
    const condition = readExpression(node.getExpression(), reader, BOOL);
    return { kind: 'while', condition, body: readStatement(node.getStatement(), scope) };
  }
  if (Node.isIfStatement(node)) {
    const condition = readExpression(node.getExpression(), reader, BOOL);
    const whenTrue = readStatement(node.getThenStatement(), scope);
    const otherwise = node.getElseStatement();
    return { kind: 'if', condition, whenTrue, whenFalse: otherwise && readStatement(otherwise, scope) };
  }
  return refuse(Node.isFunctionDeclaration(node) ? 'closure' : 'syntax', node);
}

function onlyDeclaration(list: VariableDeclarationList): VariableDeclaration {
  const [declaration, another] = list.getDeclarations();
  const isPlain = [VariableDeclarationKind.Const, VariableDeclarationKind.Let].includes(list.getDeclarationKind());
  if (another || !isPlain || !Node.isIdentifier(declaration.getNameNode())) refuse('syntax', another ?? list);
  return declaration;
}

/** A local for an object that exists elsewhere is a reference to it, as it is in TypeScript. */
function declareLocal(node: VariableDeclaration, type: Type, value: Expression, reader: Reader): Variable {
  const isReference = isObject(type) && isPlace(value);
  const target = isReference ? value : undefined;
  const variable = { name: node.getName(), type, isReference, target, isRead: false, isChanged: false };
  reader.variables.set(node, variable);
  return variable;
}

function readLocal(list: VariableDeclarationList, reader: Reader): Bare {
  const node = onlyDeclaration(list);
  const typeNode = node.getTypeNode();
  const declared = typeNode && readType(typeNode, reader);
  const initializer = node.getInitializer() ?? refuse('syntax', node, 'A variable needs a first value');
  const value = readExpression(initializer, reader, declared);
  return { kind: 'declare', variable: declareLocal(node, declared ?? value.type, value, reader), value };
}

/** An expression that stands as a statement: the only place where a variable or a member may be assigned. */
function readAction(node: Node, reader: Reader): Bare {
  if (isAssignment(node)) return readAssignment(node, reader);
  if (Node.isPostfixUnaryExpression(node) || Node.isPrefixUnaryExpression(node)) {
    const operator = ts.tokenToString(node.getOperatorToken()) ?? '';
    if (operator.length !== 2) refuse('syntax', node);
    const target = readExpression(node.getOperand(), reader, INT);
    markChanged(target, node);
    return { kind: 'step', target, operator };
  }
  if (!Node.isCallExpression(node)) refuse('syntax', node);
  if (reader.runtimeName(node.getExpression()) !== 'overwrite')
    return { kind: 'evaluate', value: readExpression(node, reader) };

  const [targetNode, valueNode] = node.getArguments();
  const target = readExpression(targetNode, reader);
  const value = readExpression(valueNode, reader, target.type);
  checkCopyable(target.type, node);
  checkAnyOrder([target, value], node);
  markChanged(target, targetNode);
  return { kind: 'assign', target, operator: '=', value };
}

function readAssignment(node: BinaryExpression, reader: Reader): Bare {
  const operator = node.getOperatorToken().getText();
  const isPlain = operator === '=';
  if (!isPlain) checkArithmetic(operator.slice(0, -1), node.getOperatorToken());
  const target = isPlain ? readRaw(node.getLeft(), reader) : readExpression(node.getLeft(), reader);
  if (isObject(target.type)) refuse('alias', node);
  if (!isPlain && target.type.kind !== 'int') refuse('allocation', node);
  const value = readExpression(node.getRight(), reader, target.type);
  markChanged(target, node);

  // A plain assignment does not read its target, only the way to it.
  const wayTo = target.kind === 'index' ? [target.owner, target.index] : target.kind === 'member' ? [target.owner] : [];
  checkAnyOrder([...(isPlain ? wayTo : [target]), value], node);
  return { kind: 'assign', target, operator, value };
}

function readReturn(node: Node | undefined, { reader, result }: Scope): Bare {
  if (!node) return { kind: 'return' };
  const value = readExpression(node, reader, result);
  const isHandedOver = value.kind === 'variable' && !value.variable.isReference;
  if (!isHandedOver) checkNotShared(value, node, false);
  return { kind: 'return', value };
}

function readFor(node: ForStatement, scope: Scope): Bare {
  const { reader } = scope;
  const step = (part: Node): Statement => ({
    ...(Node.isVariableDeclarationList(part) ? readLocal(part, reader) : readAction(part, reader)),
    comment: [],
  });
  const [start, condition, next] = [node.getInitializer(), node.getCondition(), node.getIncrementor()];
  return {
    kind: 'for',
    start: start && step(start),
    condition: condition && readExpression(condition, reader, BOOL),
    next: next && step(next),
    body: readStatement(node.getStatement(), scope),
  };
}

function readForEach(node: ForOfStatement, scope: Scope): Bare {
  const list = node.getInitializer();
  if (!Node.isVariableDeclarationList(list) || node.isAwaited()) refuse('syntax', list);
  const items = readExpression(node.getExpression(), scope.reader);
  if (!('item' in items.type))
    refuse('type', node.getExpression(), 'Only tables, lists and typed arrays can be looped over');
  if (!isPlace(items)) refuse('temporary', node.getExpression(), 'What is looped over needs a name');
  const type = itemType(items.type.item);
  const anyItem: Expression = { kind: 'index', type, owner: items, index: { kind: 'blank', type: INT } };
  const variable = declareLocal(onlyDeclaration(list), type, anyItem, scope.reader);
  return { kind: 'forEach', variable, items, body: readStatement(node.getStatement(), scope) };
}

function leavesCase(body: Statement[]): boolean {
  const last = body[body.length - 1];
  return last?.kind === 'block' ? leavesCase(last.body) : ['break', 'continue', 'return'].includes(last?.kind);
}

function readSwitch(node: SwitchStatement, scope: Scope): Bare {
  const subject = readExpression(node.getExpression(), scope.reader);
  if (subject.type.kind !== 'enum' && subject.type.kind !== 'int') refuse('comparison', node.getExpression());
  const clauses = node.getClauses();
  const cases = clauses.map((clause, index): Case => {
    const label = Node.isCaseClause(clause) ? clause.getExpression() : undefined;
    const value = label && readExpression(label, scope.reader, subject.type);
    const bare = value?.kind === 'unary' ? value.operand : value;
    if (bare && !['word', 'number', 'constant'].includes(bare.kind))
      refuse('syntax', clause, 'A case must be a literal or a constant');
    const body = readBody(clause, scope);
    const isLast = index === clauses.length - 1;
    if (isLast && !leavesCase(body)) body.push({ kind: 'break', comment: [] });
    if (body.length > 0 && !leavesCase(body)) refuse('fallthrough', clause);
    return { value, body, ...commentOn(clause) };
  });
  return { kind: 'switch', subject, cases };
}
