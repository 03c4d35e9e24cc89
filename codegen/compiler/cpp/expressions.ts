import {
  type Call,
  type Commented,
  type Expression,
  heldBy,
  type Item,
  isObject,
  isSchema,
  slotsOf,
  type Variable,
} from '../model.ts';
import { isPlace } from '../places.ts';
import { type Doc, group, indent, join, MAYBE_LINE, NEW_LINE, SPACE_OR_LINE } from './layout.ts';
import { makerCallFor } from './makers.ts';
import { cppMemberName, cppName, cppNameOf, cppString, cppWord, isStandardName } from './names.ts';
import { asOperand, continuesRun, type Printed } from './precedence.ts';
import { cppBody } from './statements.ts';
import { cppParameter, cppType, isPointer } from './types.ts';

/** With fewer parts than this, a struct is plain enough without its members' names. */
const LABELLED_FROM = 4;

/** The blank line and the comment that go before something. */
export function preamble({ comment, afterBlankLine }: Commented, isFirst: boolean): Doc {
  // A backslash at its end, even as a trigraph, would carry a C++ comment on to the next line.
  const lines = comment.map((line) => [`// ${line.replace(/(\\|\?\?\/)$/, '$1.')}`, NEW_LINE]);
  return [afterBlankLine && !isFirst ? NEW_LINE : '', lines];
}

export function argumentList(args: Doc[], [open, close] = '()'): Doc {
  return group(open, indent(4, MAYBE_LINE, group(join([',', SPACE_OR_LINE], args))), close);
}

/** Whether `{}` gives this value. To an optional it gives nothing, and to a schema its defaults. */
function isZero(value: Expression): boolean {
  if (value.kind !== 'aggregate') return value.kind === 'number' && value.text === '0';
  const { type, items } = value;
  if (type.kind === 'struct' && isSchema(type.declaration)) return false;
  return slotsOf(type) !== undefined && items.every((item) => isZero(item.value));
}

function labelled({ label, value }: Item): Doc {
  let source = value;
  while ('operand' in source && source.kind !== 'unary') source = source.operand;
  const named = source.kind === 'variable' ? source.variable.name : source.kind === 'member' ? source.name : undefined;
  return [
    label === undefined || label === named || !/^[\w -]+$/.test(label) ? '' : `/*${label}=*/`,
    initializer(value),
  ];
}

function braced(aggregate: Expression & { kind: 'aggregate' }): Doc {
  const { items, type, dense } = aggregate;
  // These wrap a plain array, which takes braces of its own.
  const [open, close] = ['record', 'table', 'array'].includes(type.kind) ? ['{{', '}}'] : ['{', '}'];
  if (dense && isZero(aggregate)) return '{}';

  const parts = items.map((item, index): Doc => {
    const value = items.length >= LABELLED_FROM ? labelled(item) : initializer(item.value);
    const gap = index === 0 ? MAYBE_LINE : SPACE_OR_LINE;
    const comma = index < items.length - 1 ? ',' : '';
    return dense && index > 0 ? group(gap, value, comma) : [gap, preamble(item, index === 0), value, comma];
  });
  return group(open, indent(4, parts), MAYBE_LINE, close);
}

function made(aggregate: Expression & { kind: 'aggregate' }): Doc | undefined {
  const [name, items] = makerCallFor(aggregate) ?? [];
  return items && [`${cppType(aggregate.type)}::${name}`, argumentList(items.map(({ value }) => initializer(value)))];
}

/** A value in a place that has a type, to which C++ converts it unasked. */
export function cppValue(value: Expression): Doc {
  return value.kind === 'wrap' || value.kind === 'lend' ? cppValue(value.operand) : cppExpression(value);
}

/** The same, where a literal need not name its type either. */
export function initializer(value: Expression): Doc {
  if (value.kind === 'aggregate') return made(value) ?? braced(value);
  if (value.kind === 'blank' && value.type.kind !== 'optional') return '{}';
  return cppValue(value.kind === 'copy' ? value.operand : value);
}

export function cppExpression(value: Expression): Doc {
  return print(value).doc;
}

export function cppOperand(value: Expression, outer: string): Doc {
  return asOperand(print(value), outer, 'left');
}

export function cppAddress(value: Expression): Doc {
  return ['&', asOperand(print(value), 'prefix', 'right')];
}

const atom = (...doc: Doc[]): Printed => ({ doc, operator: 'postfix' });
const applied = (name: Doc, ...args: Doc[]): Printed => atom(name, argumentList(args));

/** A literal is an array of `char`, and two of those would be compared by their addresses. */
function isCString(value: Expression): boolean {
  if (value.kind === 'conditional') return isCString(value.whenTrue) && isCString(value.whenFalse);
  return value.kind === 'word' && value.type.kind === 'string';
}

function chain(value: Expression & { kind: 'binary' }): Doc {
  const { left, operator, right } = value;
  const first = isCString(left) && isCString(right) ? applied('std::string_view', cppExpression(left)) : undefined;
  const isRun = left.kind === 'binary' && continuesRun(left.operator, operator);
  const start = isRun ? chain(left) : asOperand(first ?? print(left), operator, 'left');
  return [start, ` ${operator}`, indent(4, SPACE_OR_LINE, asOperand(print(right), operator, 'right'))];
}

/** Both branches of a conditional must be of one type in C++, or one must convert to the other. */
function branch(value: Expression, whole: Expression): Printed {
  if (whole.type.kind === 'optional' && isObject(whole.type) && isPlace(whole) && value.kind !== 'blank')
    return value.kind === 'conditional' ? print(value) : applied('refTo', cppValue(value));
  const isArray = value.type.kind === 'table' && (value.kind === 'constant' || value.kind === 'lend');
  return isArray ? applied(cppType(value.type), cppValue(value)) : print(value);
}

function conditional(value: Expression & { kind: 'conditional' }): Printed {
  const [condition, whenTrue] = [print(value.condition), branch(value.whenTrue, value)].map((part) =>
    asOperand(part, '?:', 'right'),
  );
  const whenFalse = branch(value.whenFalse, value).doc;
  return {
    doc: group(condition, indent(4, SPACE_OR_LINE, '? ', whenTrue, SPACE_OR_LINE, ': ', whenFalse)),
    operator: '?:',
  };
}

/** What goes before the name of a member. Inside a class that is nothing, unless a variable has the name too. */
function accessTo(owner: Expression, name: string): Doc {
  if (owner.kind === 'unwrap') return [cppOperand(owner.operand, 'postfix'), '->'];
  const variable = owner.kind === 'variable' ? owner.variable : undefined;
  if (variable?.role === 'this') return variable.beside?.some((each) => cppName(each.name) === name) ? 'this->' : '';
  if (variable && isPointer(variable)) return `${cppName(variable.name)}->`;
  return [cppOperand(owner, 'postfix'), '.'];
}

function variable(named: Variable): Printed {
  if (named.isProperty && named.role === 'const') return print(named.sources[0]);
  if (named.role === 'this') return { doc: '*this', operator: 'prefix' };
  return isPointer(named) ? { doc: `*${cppName(named.name)}`, operator: 'prefix' } : atom(cppName(named.name));
}

/** The index of the first parameter from which C++ has all the defaults. */
export function firstDefaultOf({ parameters }: Call['declaration']): number {
  return parameters.findLastIndex((parameter) => !parameter.default) + 1;
}

/** All but those at the end that are the defaults. */
export function argumentsOf({ declaration, args }: Call): Doc[] {
  const last = args.findLastIndex((each, index) => each !== declaration.parameters[index].default);
  return args.slice(0, Math.max(last + 1, firstDefaultOf(declaration))).map(cppValue);
}

function call(value: Call): Printed {
  const { declaration, owner, args, isHidden, isChanged } = value;
  const name = cppNameOf(declaration.method?.isConstructor ? declaration.method.owner : declaration);
  const hasRival = isStandardName(name) && args.some(({ type }) => cppType(type).includes('std::'));
  const scope = owner ? accessTo(owner, name) : isHidden || hasRival ? `::${declaration.module.namespace}::` : '';
  const printed = applied([scope, name], ...argumentsOf(value));
  return isChanged ? applied('unconst', printed.doc) : printed;
}

function builtin({ name, owner, args, type }: Expression & { kind: 'builtin' }): Printed {
  const typeArguments: Record<string, () => string> = {
    recordOf: () => cppType(type).replace('EnumMap', ''),
    textOf: () => cppType(type).replace('Text', ''),
    wordOf: () => `<${cppType(type)}>`,
  };
  return applied([owner ? accessTo(owner, name) : '', name, typeArguments[name]?.() ?? ''], ...args.map(cppValue));
}

function lambda({ parameters, result, body, isClosure }: Expression & { kind: 'lambda' }): Printed {
  const head = `[${isClosure ? '&' : ''}](${parameters.map(cppParameter).join(', ')})`;
  return atom(head, result.kind === 'bool' ? ' ' : ` -> ${cppType(result)} `, cppBody(body, result));
}

function number({ text, character }: Expression & { kind: 'number' }): Printed {
  if (character) return atom(`'${character.replace(/['\\]/, '\\$&')}'`);
  return { doc: text.replaceAll('_', "'"), operator: text.startsWith('-') ? 'prefix' : 'postfix' };
}

function print(value: Expression): Printed {
  switch (value.kind) {
    case 'number':
      return number(value);
    case 'boolean':
      return atom(String(value.value));
    case 'word':
      return atom(
        value.type.kind === 'enum' ? `${cppType(value.type)}::${cppWord(value.value)}` : cppString(value.value),
      );
    case 'blank':
      return atom(value.type.kind === 'optional' ? 'std::nullopt' : `${cppType(value.type)}{}`);
    case 'anyCapacity':
      return atom(value.name);
    case 'variable':
      return variable(value.variable);
    case 'constant':
      return atom(cppNameOf(value.declaration));
    case 'member': {
      const member = slotsOf(heldBy(value.owner.type))?.find(({ name }) => name === value.name);
      const name = member ? cppMemberName(member) : value.name;
      return atom(accessTo(value.owner, name), name);
    }
    case 'index':
      return atom(cppOperand(value.owner, 'postfix'), '[', cppExpression(value.index), ']');
    case 'wrap':
    case 'copy':
      return applied(cppType(value.type), cppValue(value.operand));
    case 'unwrap':
      return { doc: ['*', asOperand(print(value.operand), 'prefix', 'right')], operator: 'prefix' };
    case 'isPresent':
      return atom(cppOperand(value.operand, 'postfix'), '.has_value()');
    case 'lend':
      return value.type.kind === 'string' ? atom(accessTo(value.operand, 'view'), 'view()') : print(value.operand);
    case 'unary': {
      const isSign = value.operator !== '!';
      // Two signs side by side would be `--` or `++`.
      const side = isSign && value.operand.kind !== 'unwrap' ? 'right' : 'left';
      return {
        doc: [value.operator, asOperand(print(value.operand), 'prefix', side)],
        operator: isSign ? 'prefix' : '!',
      };
    }
    case 'binary':
      return { doc: group(chain(value)), operator: value.operator };
    case 'conditional':
      return conditional(value);
    case 'call':
      return call(value);
    case 'predicateCall':
      return applied(cppOperand(value.predicate, 'postfix'), ...value.args.map(cppValue));
    case 'builtin':
      return builtin(value);
    case 'aggregate':
      return atom(made(value) ?? [cppType(value.type), braced(value)]);
    case 'lambda':
      return lambda(value);
  }
}
