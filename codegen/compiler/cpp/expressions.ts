import { type Commented, type Expression, type Item, isSchema, slotsOf, withoutParentheses } from '../model.ts';
import { type Doc, group, indent, join, MAYBE_LINE, NEW_LINE, SPACE_OR_LINE } from './layout.ts';
import { cppName, cppNameOf, cppString, cppWord } from './names.ts';
import { cppParameter, cppType } from './types.ts';

/** With fewer parts than this, a struct is plain enough without its members' names. */
const LABELLED_FROM = 4;
const BITWISE = ['<<', '>>', '&', '|', '^'];
const COMPARISONS = ['==', '!=', '<', '<=', '>', '>='];

/** The blank line and the comment that go before something. */
export function preamble({ comment, afterBlankLine }: Commented, isFirst: boolean): Doc {
  // A backslash at its end, even as a trigraph, would carry a C++ comment on to the next line.
  const lines = comment.map((line) => [`// ${line.replace(/(\\|\?\?\/)$/, '$1.')}`, NEW_LINE]);
  return [afterBlankLine && !isFirst ? NEW_LINE : '', lines];
}

export function argumentList(args: Doc[]): Doc {
  return group('(', indent(4, MAYBE_LINE, group(join([',', SPACE_OR_LINE], args))), ')');
}

/** Whether `{}` gives this value. To an optional it gives nothing, and to a schema its defaults. */
function isZero(value: Expression): boolean {
  if (value.kind !== 'aggregate') return value.kind === 'number' && value.text === '0';
  const { type, items } = value;
  if (type.kind === 'struct' && isSchema(type.declaration)) return false;
  return slotsOf(type)?.every((slot, index) => slot.type.kind !== 'optional' && isZero(items[index].value)) ?? false;
}

function labelled({ label, value }: Item): Doc {
  const source = value.kind === 'copy' ? value.operand : value;
  const named = source.kind === 'variable' ? source.variable.name : source.kind === 'member' ? source.name : undefined;
  return [
    label === undefined || label === named || !/^[\w -]+$/.test(label) ? '' : `/*${label}=*/`,
    initializer(value),
  ];
}

function braced(aggregate: Expression & { kind: 'aggregate' }): Doc {
  const { items, type, dense } = aggregate;
  // Records and tables wrap a plain array, which takes braces of its own.
  const [open, close] = type.kind === 'record' || type.kind === 'table' ? ['{{', '}}'] : ['{', '}'];
  if (dense && isZero(aggregate)) return '{}';

  const parts = items.map((item, index): Doc => {
    const value = items.length >= LABELLED_FROM ? labelled(item) : initializer(item.value);
    const gap = index === 0 ? MAYBE_LINE : SPACE_OR_LINE;
    const comma = index < items.length - 1 ? ',' : '';
    return dense && index > 0 ? group(gap, value, comma) : [gap, preamble(item, index === 0), value, comma];
  });
  return group(open, indent(4, parts), MAYBE_LINE, close);
}

/** A value in a place that already has a type, so a literal need not repeat it. */
export function initializer(value: Expression): Doc {
  if (value.kind === 'aggregate') return braced(value);
  if (value.kind === 'blank' && value.type.kind !== 'optional') return '{}';
  return cppExpression(value.kind === 'copy' ? value.operand : value);
}

function isUnclear(inner: string, outer: string): boolean {
  if (COMPARISONS.includes(outer)) return COMPARISONS.includes(inner);
  return BITWISE.includes(outer) ? inner !== outer : outer === '||' && inner === '&&';
}

/** The languages agree on precedence. These extra parentheses are only those that compilers ask for. */
function operand(value: Expression, outer: string): Doc {
  const needsParentheses = value.kind === 'binary' && isUnclear(value.operator, outer);
  return needsParentheses ? ['(', cppExpression(value), ')'] : cppExpression(value);
}

/** A run of one operator breaks as a whole. */
function chain(value: Expression & { kind: 'binary' }): Doc {
  const { left, operator, right } = value;
  const isRun = left.kind === 'binary' && left.operator === operator && !COMPARISONS.includes(operator);
  const start = isRun ? chain(left) : operand(left, operator);
  return [start, ` ${operator}`, indent(4, SPACE_OR_LINE, operand(right, operator))];
}

/** Named tables of two lengths are two types, until both are seen as spans. */
function branch(value: Expression): Doc {
  const isNamedTable = value.type.kind === 'table' && withoutParentheses(value).kind === 'constant';
  return isNamedTable ? [cppType(value.type), '(', cppExpression(value), ')'] : cppExpression(value);
}

function builtin({ name, owner, args, type }: Expression & { kind: 'builtin' }): Doc {
  const typeArguments = type.kind === 'record' ? `<${cppNameOf(type.key)}, ${cppType(type.item)}>` : '';
  return [owner ? [cppExpression(owner), '.'] : '', name, typeArguments, argumentList(args.map(cppExpression))];
}

export function cppExpression(value: Expression): Doc {
  switch (value.kind) {
    case 'number':
      return value.text.replaceAll('_', "'");
    case 'boolean':
      return String(value.value);
    case 'word':
      return value.type.kind === 'enum' ? `${cppType(value.type)}::${cppWord(value.value)}` : cppString(value.value);
    case 'blank':
      return value.type.kind === 'optional' ? 'std::nullopt' : `${cppType(value.type)}{}`;
    case 'variable':
      return cppName(value.variable.name);
    case 'constant':
      return cppNameOf(value.declaration);
    case 'member':
      return [cppExpression(value.owner), '.', cppName(value.name)];
    case 'index':
      return [cppExpression(value.owner), '[', cppExpression(value.index), ']'];
    case 'unwrap':
      return ['*', cppExpression(value.operand)];
    case 'isPresent':
      return [cppExpression(value.operand), '.has_value()'];
    case 'copy':
      return [cppType(value.type), '(', cppExpression(value.operand), ')'];
    case 'parentheses':
      return ['(', cppExpression(value.operand), ')'];
    case 'unary':
      return [
        value.operator,
        value.operand.kind === 'unary' && value.operator !== '!' ? ' ' : '',
        cppExpression(value.operand),
      ];
    case 'binary':
      return group(chain(value));
    case 'conditional':
      return group(
        cppExpression(value.condition),
        indent(4, SPACE_OR_LINE, '? ', branch(value.whenTrue), SPACE_OR_LINE, ': ', branch(value.whenFalse)),
      );
    case 'call':
      return [cppNameOf(value.declaration), argumentList(value.args.map(cppExpression))];
    case 'predicateCall':
      return [cppExpression(value.predicate), argumentList(value.args.map(cppExpression))];
    case 'builtin':
      return builtin(value);
    case 'aggregate':
      return [cppType(value.type), braced(value)];
    case 'lambda': {
      const result = value.result.type.kind === 'bool' ? '' : ` -> ${cppType(value.result.type)}`;
      return [
        `[](${value.parameters.map(cppParameter).join(', ')})${result} { return `,
        cppExpression(value.result),
        '; }',
      ];
    }
  }
}
