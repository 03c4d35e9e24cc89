import { builtinCall, type Case, type Statement, type Type, VOID } from '../model.ts';
import {
  argumentList,
  argumentsOf,
  cppAddress,
  cppExpression,
  cppOperand,
  cppValue,
  initializer,
  preamble,
} from './expressions.ts';
import { braces, type Doc, group, indent, NEW_LINE, SPACE_OR_LINE } from './layout.ts';
import { cppName } from './names.ts';
import { cppLocal, cppType, isPointer } from './types.ts';

function lines(body: Statement[]): Doc[] {
  return body.map((statement, index) => [preamble(statement, index === 0), cppStatement(statement)]);
}

function cppBlock(body: Statement[]): Doc {
  return braces(lines(body));
}

/** The body of a function. If it only returns, it may share the line of the function's head. */
export function cppBody(statements: Statement[], result: Type): Doc {
  // TypeScript has proved that the end is never reached, as after a switch over every word. C++ must be told.
  const end: Statement = { kind: 'evaluate', comment: [], value: builtinCall('unreachable', VOID) };
  const body = result.kind === 'void' || statements.at(-1)?.kind === 'return' ? statements : [...statements, end];
  const [only] = body;
  if (!only) return '{}';
  const isShort = body.length === 1 && only.kind === 'return' && only.comment.length === 0;
  return isShort ? group('{', indent(2, SPACE_OR_LINE, cppStatement(only)), SPACE_OR_LINE, '}') : cppBlock(body);
}

function asBlock(body: Statement): Doc {
  return cppBlock(body.kind === 'block' ? body.body : [body]);
}

/** A short body may share its line with the `if` or the loop, as it did in the source. */
function controlled(head: Doc, body: Statement): Doc {
  const isSimple = !('body' in body || 'cases' in body || body.kind === 'if') && body.comment.length === 0;
  return isSimple ? group(head, indent(2, SPACE_OR_LINE, cppStatement(body))) : [head, ' ', asBlock(body)];
}

function cppIf(statement: Statement & { kind: 'if' }, isInChain: boolean): Doc {
  const { condition, whenTrue, whenFalse } = statement;
  const head = ['if (', cppExpression(condition), ')'];
  if (!whenFalse) return isInChain ? [head, ' ', asBlock(whenTrue)] : controlled(head, whenTrue);
  const otherwise = whenFalse.kind === 'if' ? cppIf(whenFalse, true) : asBlock(whenFalse);
  return [head, ' ', asBlock(whenTrue), ' else ', otherwise];
}

function cppCase(clause: Case, index: number): Doc {
  const [first] = clause.body;
  const isBlock = clause.body.length === 1 && first.kind === 'block';
  const body = isBlock ? first.body : clause.body;
  const needsScope = body.some((statement) => statement.kind === 'declare');
  return [
    preamble(clause, index === 0),
    clause.value ? ['case ', cppExpression(clause.value), ':'] : 'default:',
    needsScope ? [' ', cppBlock(body)] : indent(2, ...lines(body).map((line) => [NEW_LINE, line])),
  ];
}

/** Compilers warn of a switch that leaves values out, unless it has a `default`. */
function cppSwitch({ subject, cases }: Statement & { kind: 'switch' }): Doc {
  const coversEnum = subject.type.kind === 'enum' && subject.type.declaration.words.length === cases.length;
  const rest: Case = { comment: [], body: [{ kind: 'break', comment: [] }] };
  const all = coversEnum || cases.some((clause) => !clause.value) ? cases : [...cases, rest];
  return ['switch (', cppExpression(subject), ') ', braces(all.map(cppCase))];
}

/** A narrow array wraps what it is given, and the cast says that this is meant. */
function assigned({ target, operator, value }: Statement & { kind: 'assign' }): Doc {
  const stored = target.kind === 'index' && 'item' in target.owner.type ? target.owner.type.item : target.type;
  const isNarrow = stored.kind === 'int' && (stored.storage ?? 'int32') !== 'int32';
  if (isNarrow && operator === '=') return [`static_cast<${cppType(stored)}>(`, cppExpression(value), ')'];
  // Bare braces would leave it to overloading what they make.
  return value.kind === 'copy' ? initializer(value) : cppValue(value);
}

function cppDeclare({ variable, value }: Statement & { kind: 'declare' }): Doc {
  if (isPointer(variable)) return [cppLocal(variable), ' = ', cppAddress(value)];
  const isConstructed = value.kind === 'call' && value.declaration.method?.isConstructor;
  // In parentheses, `Box box(Point(a))` would declare a function.
  if (isConstructed) return [cppLocal(variable), argumentList(argumentsOf(value), '{}')];
  return [cppLocal(variable), ' = ', initializer(value)];
}

/** A statement that can also stand in the head of a `for`, without its semicolon. */
function clause(statement: Statement | undefined): Doc {
  switch (statement?.kind) {
    case 'declare':
      return cppDeclare(statement);
    case 'rebind': {
      const { variable, value } = statement;
      return [cppName(variable.name), ' = ', isPointer(variable) ? cppAddress(value) : cppValue(value)];
    }
    case 'assign':
      return [cppOperand(statement.target, 'prefix'), ` ${statement.operator} `, assigned(statement)];
    case 'step':
      return [statement.operator, cppOperand(statement.target, 'prefix')];
    case 'evaluate':
      return cppExpression(statement.value);
    default:
      return '';
  }
}

function cppStatement(statement: Statement): Doc {
  switch (statement.kind) {
    case 'block':
      return cppBlock(statement.body);
    case 'if':
      return cppIf(statement, false);
    case 'while':
      return controlled(['while (', cppExpression(statement.condition), ')'], statement.body);
    case 'for': {
      const { start, condition, next, body } = statement;
      return controlled(
        ['for (', clause(start), '; ', condition ? cppExpression(condition) : '', '; ', clause(next), ')'],
        body,
      );
    }
    case 'forEach':
      return controlled(
        ['for (', cppLocal(statement.variable), ' : ', cppExpression(statement.items), ')'],
        statement.body,
      );
    case 'switch':
      return cppSwitch(statement);
    case 'return':
      return statement.value ? ['return ', initializer(statement.value), ';'] : 'return;';
    case 'break':
    case 'continue':
      return `${statement.kind};`;
    default:
      return [clause(statement), ';'];
  }
}
