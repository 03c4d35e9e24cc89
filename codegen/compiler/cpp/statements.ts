import type { Case, Statement } from '../model.ts';
import { cppExpression, initializer, preamble } from './expressions.ts';
import { braces, type Doc, group, indent, NEW_LINE, SPACE_OR_LINE } from './layout.ts';
import { cppLocal, cppType } from './types.ts';

function lines(body: Statement[]): Doc[] {
  return body.map((statement, index) => [preamble(statement, index === 0), cppStatement(statement)]);
}

export function cppBlock(body: Statement[]): Doc {
  return braces(lines(body));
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
  return value.kind === 'copy' ? initializer(value) : cppExpression(value);
}

/** A statement that can also stand in the head of a `for`, without its semicolon. */
function clause(statement: Statement | undefined): Doc {
  switch (statement?.kind) {
    case 'declare':
      return [cppLocal(statement.variable), ' = ', initializer(statement.value)];
    case 'assign':
      return [cppExpression(statement.target), ` ${statement.operator} `, assigned(statement)];
    case 'step':
      return [statement.operator, cppExpression(statement.target)];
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
