import {
  type ForOfStatement,
  type ForStatement,
  Node,
  type SwitchStatement,
  type VariableDeclaration,
  VariableDeclarationKind,
  type VariableDeclarationList,
} from 'ts-morph';
import {
  type BareStatement,
  BOOL,
  type Case,
  type Expression,
  INT,
  isObject,
  newVariable,
  type Statement,
  type Type,
  type Variable,
} from '../model.ts';
import { refuse } from '../refusal.ts';
import { readAction } from './actions.ts';
import { commentOn } from './comments.ts';
import { checkNotShared, isPlace } from './effects.ts';
import { itemType, readExpression } from './expressions.ts';
import { folded } from './folding.ts';
import type { Reader } from './reader.ts';
import { portableNameOf } from './spelling.ts';
import { readType } from './types.ts';

export interface Scope {
  reader: Reader;
  /** What the function returns. */
  result: Type;
  /** Its parameters, and the locals that have been read so far. */
  variables: Map<Node, Variable>;
}

export function readBody(block: Node, scope: Scope): Statement[] {
  return Node.isStatemented(block) ? block.getStatements().map((each) => readStatement(each, scope)) : [];
}

function readStatement(node: Node, scope: Scope): Statement {
  return { ...readBare(node, scope), ...commentOn(node) };
}

function readBare(node: Node, scope: Scope): BareStatement {
  const { reader } = scope;
  if (Node.isBlock(node)) return { kind: 'block', body: readBody(node, scope) };
  if (Node.isVariableStatement(node)) return readLocal(node.getDeclarationList(), scope);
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

function declareLocal(node: VariableDeclaration, type: Type, target: Expression | undefined, scope: Scope): Variable {
  const variable = {
    ...newVariable(portableNameOf(node), type),
    target,
    isReference: isObject(type) && target !== undefined,
  };
  scope.reader.variables.set(node, variable);
  scope.variables.set(node, variable);
  return variable;
}

function readLocal(list: VariableDeclarationList, scope: Scope): BareStatement {
  const { reader } = scope;
  const node = onlyDeclaration(list);
  const typeNode = node.getTypeNode();
  const declared = typeNode && readType(typeNode, reader);
  const initializer = node.getInitializer() ?? refuse('syntax', node, 'A variable needs a first value');
  const value = readExpression(initializer, reader, declared);
  // A local for an object that exists elsewhere is a reference to it, as it is in TypeScript.
  const target = isObject(value.type) && isPlace(value) ? value : undefined;
  return { kind: 'declare', variable: declareLocal(node, declared ?? value.type, target, scope), value };
}

function readReturn(node: Node | undefined, { reader, result }: Scope): BareStatement {
  if (!node) return { kind: 'return' };
  const value = readExpression(node, reader, result);
  const isHandedOver = value.kind === 'variable' && !value.variable.isReference && result.kind !== 'view';
  if (!isHandedOver) checkNotShared(value, node, false);
  return { kind: 'return', value };
}

/** In C++ a loop's head and its body are one scope. */
function readLoopBody(loop: ForStatement | ForOfStatement, scope: Scope): Statement {
  const [head, body] = [loop.getInitializer(), loop.getStatement()];
  const name = Node.isVariableDeclarationList(head) && onlyDeclaration(head).getName();
  const twin = name && Node.isBlock(body) && body.getVariableDeclaration(name);
  if (twin) refuse('name', twin, `The loop has already declared \`${name}\``);
  return readStatement(body, scope);
}

function readFor(node: ForStatement, scope: Scope): BareStatement {
  const { reader } = scope;
  const step = (part: Node): Statement => ({
    ...(Node.isVariableDeclarationList(part) ? readLocal(part, scope) : readAction(part, reader)),
    comment: [],
  });
  const [start, condition, next] = [node.getInitializer(), node.getCondition(), node.getIncrementor()];
  return {
    kind: 'for',
    start: start && step(start),
    condition: condition && readExpression(condition, reader, BOOL),
    next: next && step(next),
    body: readLoopBody(node, scope),
  };
}

function readForEach(node: ForOfStatement, scope: Scope): BareStatement {
  const list = node.getInitializer();
  if (!Node.isVariableDeclarationList(list) || node.isAwaited()) refuse('syntax', list);
  const items = readExpression(node.getExpression(), scope.reader);
  if (!('item' in items.type))
    refuse('type', node.getExpression(), 'Only tables, lists and typed arrays can be looped over');
  if (!isPlace(items)) refuse('temporary', node.getExpression(), 'What is looped over needs a name');
  const type = itemType(items.type.item);
  const anyItem: Expression = { kind: 'index', type, owner: items, index: { kind: 'blank', type: INT } };
  const variable = declareLocal(onlyDeclaration(list), type, anyItem, scope);
  return { kind: 'forEach', variable, items, body: readLoopBody(node, scope) };
}

function leavesCase(body: Statement[]): boolean {
  const last = body[body.length - 1];
  return last?.kind === 'block' ? leavesCase(last.body) : ['break', 'continue', 'return'].includes(last?.kind);
}

function readSwitch(node: SwitchStatement, scope: Scope): BareStatement {
  const subject = readExpression(node.getExpression(), scope.reader);
  if (subject.type.kind !== 'enum' && subject.type.kind !== 'int') refuse('comparison', node.getExpression());
  const clauses = node.getClauses();
  const labels = new Set<number | string>();
  const cases = clauses.map((clause, index): Case => {
    const label = Node.isCaseClause(clause) ? clause.getExpression() : undefined;
    const value = label && readExpression(label, scope.reader, subject.type);
    if (value) {
      const known = folded(value) ?? refuse('syntax', clause, 'A case must be made of literals and constants');
      if (labels.has(known)) refuse('syntax', clause, `An earlier case is also ${known}`);
      labels.add(known);
    }
    const body = readBody(clause, scope);
    const isLast = index === clauses.length - 1;
    if (isLast && !leavesCase(body)) body.push({ kind: 'break', comment: [] });
    if (body.length > 0 && !leavesCase(body)) refuse('fallthrough', clause);
    return { value, body, ...commentOn(clause) };
  });
  return { kind: 'switch', subject, cases };
}
