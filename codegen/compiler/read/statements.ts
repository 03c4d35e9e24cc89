import { type ForOfStatement, type ForStatement, Node, type SwitchStatement } from 'ts-morph';
import {
  type BareStatement,
  BOOL,
  builtinCall,
  type Case,
  type Expression,
  newVariable,
  STRING,
  type Statement,
  type Type,
  type Variable,
} from '../model.ts';
import { lendersOf, pathsOf } from '../places.ts';
import { refuse } from '../refusal.ts';
import { readAction } from './actions.ts';
import { commentOn } from './comments.ts';
import { converted } from './conversions.ts';
import { readExpression } from './expressions.ts';
import { folded, isConstantExpression } from './folding.ts';
import { anyItemOf, hasItems } from './library.ts';
import { declare, nameOfBinding, readLocals, roleOf, unpack } from './locals.ts';
import type { Reader } from './reader.ts';

export interface Return {
  statement: { kind: 'return'; value?: Expression } & Statement;
  node: Node;
}

export interface Scope {
  reader: Reader;
  /** What the function returns, unless that is to be inferred from its `returns`. */
  result?: Type;
  returns: Return[];
}

export const uncommented = (statement: BareStatement): Statement => ({ ...statement, comment: [] });

export function readBody(block: Node, scope: Scope): Statement[] {
  return Node.isStatemented(block) ? block.getStatements().flatMap((each) => readStatements(each, scope)) : [];
}

function readStatements(node: Node, scope: Scope): Statement[] {
  if (Node.isReturnStatement(node))
    return [Object.assign(readReturn(node.getExpression(), node, scope), commentOn(node))];
  const all = Node.isVariableStatement(node)
    ? readLocals(node.getDeclarationList(), scope.reader)
    : [readBare(node, scope)];
  return all.map((statement, index) => (index === 0 ? { ...statement, ...commentOn(node) } : uncommented(statement)));
}

function readStatement(node: Node, scope: Scope): Statement {
  return readStatements(node, scope)[0];
}

function readBare(node: Node, scope: Scope): BareStatement {
  const { reader } = scope;
  if (Node.isBlock(node)) return { kind: 'block', body: readBody(node, scope) };
  if (Node.isExpressionStatement(node)) return readAction(node.getExpression(), reader);
  if (Node.isForStatement(node)) return readFor(node, scope);
  if (Node.isForOfStatement(node)) return readForEach(node, scope);
  if (Node.isSwitchStatement(node)) return readSwitch(node, scope);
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

export function readReturn(value: Node | undefined, node: Node, { reader, result, returns }: Scope): Statement {
  const statement: Return['statement'] = {
    kind: 'return',
    value: value && readExpression(value, reader, result),
    comment: [],
  };
  returns.push({ statement, node: value ?? node });
  return statement;
}

/** In C++ a loop's head and its body are one scope. */
function readLoopBody(
  loop: ForStatement | ForOfStatement,
  head: Variable[],
  start: Statement[],
  scope: Scope,
): Statement {
  const given = readStatement(loop.getStatement(), scope);
  const body = given.kind === 'block' ? given.body : [given];
  for (const statement of body) {
    if (statement.kind !== 'declare' || !head.some(({ name }) => name === statement.variable.name)) continue;
    const twin = scope.reader.effects.variables.get(statement.variable)?.node ?? loop;
    refuse('name', twin, `The loop has already declared \`${statement.variable.name}\``);
  }
  return start.length === 0 ? given : { kind: 'block', body: [...start, ...body], comment: [] };
}

const declaredBy = (statements: BareStatement[]): Variable[] =>
  statements.flatMap((statement) => (statement.kind === 'declare' ? [statement.variable] : []));

function readFor(node: ForStatement, scope: Scope): BareStatement {
  const { reader } = scope;
  const [head, condition, next] = [node.getInitializer(), node.getCondition(), node.getIncrementor()];
  const starts = Node.isVariableDeclarationList(head)
    ? readLocals(head, reader)
    : head
      ? [readAction(head, reader)]
      : [];
  const [start] = starts.length === 1 ? starts : [];
  const loop: BareStatement = {
    kind: 'for',
    start: start && uncommented(start),
    condition: condition && readExpression(condition, reader, BOOL),
    next: next && uncommented(readAction(next, reader)),
    body: readLoopBody(node, declaredBy(starts), [], scope),
  };
  // The head of a C++ loop declares variables of only one type.
  return starts.length > 1 ? { kind: 'block', body: [...starts, loop].map(uncommented) } : loop;
}

/** What a loop runs over, and any one item of that. */
function readItems(node: Node, reader: Reader): { items: Expression; item: Expression } {
  const given = readExpression(node, reader);
  if (given.type.kind === 'string' || given.type.kind === 'text') {
    const item = converted(given, STRING, node);
    if (lendersOf(item).some(({ root }) => root === 'temporary')) refuse('temporary', node);
    return { items: builtinCall('js::charactersOf', STRING, [item]), item };
  }
  if (!hasItems(given.type))
    refuse('type', node, 'Only tables, lists, typed arrays, strings and texts can be looped over');
  // C++ keeps a literal for as long as the loop runs, but not what that in turn was made from.
  const owner = given.kind === 'lend' && given.operand.kind === 'aggregate' ? given.operand : given;
  const roots = [...lendersOf(owner), ...(given.type.kind === 'table' ? [] : pathsOf(given))].map(({ root }) => root);
  if (roots.includes('temporary')) refuse('temporary', node);
  return { items: given, item: anyItemOf(given, given.type.item) };
}

function readForEach(node: ForOfStatement, scope: Scope): BareStatement {
  const { reader } = scope;
  const list = node.getInitializer();
  if (!Node.isVariableDeclarationList(list) || node.isAwaited()) refuse('syntax', list);
  const [binding] = list.getDeclarations();
  const { items, item } = readItems(node.getExpression(), reader);
  const variable: Variable = {
    ...newVariable(nameOfBinding(binding, item.type, reader), item.type),
    role: 'item',
    sources: [item],
  };
  // What is looped over is needed until the end of the loop, whether or not the item is.
  const whole: Variable = { ...newVariable('', items.type), role: 'const', sources: [items] };
  declare(binding, variable, reader);
  reader.effects.variables.set(whole, {
    node: binding,
    from: node.getStatement().getStart(),
    uses: [node.getStatement()],
  });
  const start = unpack(binding, variable, roleOf(list), reader);
  return {
    kind: 'forEach',
    variable,
    items,
    body: readLoopBody(node, [variable, ...declaredBy(start)], start.map(uncommented), scope),
  };
}

function leavesCase(body: Statement[]): boolean {
  const last = body.at(-1);
  if (last?.kind === 'if')
    return last.whenFalse !== undefined && leavesCase([last.whenTrue]) && leavesCase([last.whenFalse]);
  return last?.kind === 'block' ? leavesCase(last.body) : ['break', 'continue', 'return'].includes(last?.kind ?? '');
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
      const known = isConstantExpression(value) ? folded(value) : undefined;
      if (known === undefined) refuse('syntax', clause, 'A case must be made of literals and constants');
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
