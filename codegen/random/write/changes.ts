// Statements that change a variable or an object.
import { binary, type Code, code, conditional, owner, type Part } from '../code.ts';
import { call, changingCall } from './calls.ts';
import { ALL_BITS, divisor, ELEMENT_BITS, element, indexBelow, number, STORED_BITS } from './numbers.ts';
import { memberOf, pickVariable, place, placeAmong } from './places.ts';
import { narrowing, pure, type Scope } from './scope.ts';
import { writing } from './strings.ts';
import { truth } from './truths.ts';
import { ARRAYS, heldBy, ITEM_OF, isOptional, isPlain, LISTS, MEMBERS, PLAIN, TEXTS } from './types.ts';
import { fresh, value } from './values.ts';
import { noting, objectType, optionalType } from './variables.ts';

export const canNote = (scope: Scope): boolean => !scope.isPure && scope.variables.some(({ type }) => type === 'Notes');

function numberTarget(scope: Scope): Part | undefined {
  return scope.dice.attempt<Part>(
    [3, () => pickVariable(scope, ({ type, takes }) => type === 'number' && takes !== undefined)?.name],
    [3, () => !scope.isPure && memberOf('number', scope, 'steady')],
    [1, () => !scope.isPure && element(scope, scope.dice.between(0, 3), 'steady')],
  );
}

/** The target is brought back into range afterwards. */
function compound(scope: Scope): Code | undefined {
  const { dice } = scope;
  const target = numberTarget(scope);
  if (!target) return undefined;
  const change = dice.choose(
    [3, () => code`${target} ${dice.pick(['+=', '-='])} ${number(scope, ALL_BITS - 1)}`],
    [1, () => code`${target} *= ${number(scope, ALL_BITS - 1 - ELEMENT_BITS)}`],
    [1, () => code`${target} %= ${divisor(scope)}`],
    [3, () => code`${target} ${dice.pick(['&=', '|=', '^='])} ${number(scope, ALL_BITS)}`],
    [3, () => code`${target} ${dice.pick(['<<=', '>>='])} ${indexBelow(dice.pick([4, 32]), scope)}`],
    [1, () => dice.pick([code`${target}++`, code`${target}--`, code`++${target}`, code`--${target}`])],
  );
  return code`${change};\n${canNote(scope) ? code`${noting(target, 'number')}\n` : ''}${target} %= 1000;`;
}

/** TypeScript would take a bare assignment for all that an optional or a union can hold from then on. */
function assignment(target: Part, type: string, given: () => Code, scope: Scope): Code {
  if (!isOptional(type) && !['Order', 'Side', 'boolean'].includes(type)) return code`${target} = ${given()};`;
  const condition = truth(scope);
  const assigned = isOptional(type) && scope.dice.chance(0.3) ? 'undefined' : given();
  return code`if (${condition}) ${narrowing(code`${target}`, scope)} = ${assigned};`;
}

function ofVariable(scope: Scope): Code | undefined {
  const variable = pickVariable(scope, ({ takes }) => takes !== undefined);
  if (!variable) return undefined;
  const { name, type, takes } = variable;
  return assignment(name, type, () => value(type, scope, takes, 'held'), scope);
}

function ofMember(type: string, scope: Scope): Code | undefined {
  const target = memberOf(type, scope, 'any');
  const need = heldBy(type) === 'string' && scope.dice.chance(0.2) ? 'held' : 'lasting';
  return target && assignment(target, type, () => value(type, scope, 'new', need), scope);
}

/** A list is overwritten only with a full one, so that no reference is left past its end. */
function overwriting(scope: Scope): Code | undefined {
  const type = objectType(scope);
  const target = place(type, scope);
  if (!target) return undefined;
  const lists = type === 'Box' ? ['.points', '.items', '.numbers', '.names'] : type in ITEM_OF ? [''] : [];
  const source =
    lists.length > 0 ? place(type, scope, 'steady') : value(type, scope, scope.dice.pick(['new', 'existing']));
  if (!source) return undefined;
  const [first, ...rest] = lists.map((list) => code`${source}${list}.isFull()`);
  if (!first) return code`overwrite<${type}>(${target}, ${source});`;
  const steadyTarget = place(type, scope, 'steady');
  return (
    steadyTarget &&
    code`if (${rest.reduce((all, each) => code`${all} && ${each}`, first)}) overwrite(${steadyTarget}, ${source});`
  );
}

/** No list is left empty, so each has an item 0. */
function ofList(given: Scope): Code | undefined {
  const scope = pure(given);
  const found = placeAmong(LISTS, scope, 'steady');
  if (!found) return undefined;
  const [list, type] = [owner(found[0]), ITEM_OF[found[1]]];
  const item = (from: Scope): Code => value(type, from, scope.dice.pick(['new', 'existing']), 'lasting');
  const noted = canNote(given) ? code`${noting(code`${list}.findIndex(() => true)`, 'number')}\n` : '';
  return scope.dice.choose(
    [4, () => code`if (!${list}.isFull()) ${list}.push(${item(scope)});`],
    [3, () => code`if (${list}.length > 1) ${list}.removeAt(${indexBelow(2, scope)});`],
    [
      1,
      () =>
        code`${list}.clear();\n${noted}${list}.push(${isPlain(type) ? item({ ...scope, variables: [] }) : fresh(type, { ...scope, variables: [] })});`,
    ],
  );
}

function ofArray(scope: Scope): Code | undefined {
  const { dice } = scope;
  const [array] = placeAmong(ARRAYS, scope) ?? [];
  if (!array) return undefined;
  const given = number(scope, dice.pick([STORED_BITS, ALL_BITS]));
  return dice.chance(0.7)
    ? code`${owner(array)}[${indexBelow(4, scope)}] = ${given};`
    : code`${owner(array)}.fill(${given}, ${indexBelow(4, scope)}, ${dice.between(0, 4)});`;
}

function ofText(scope: Scope): Code | undefined {
  const [text] = scope.dice.chance(0.2) ? (placeAmong(TEXTS, scope) ?? []) : [];
  const change = text ? code`${owner(text)}.clear()` : writing(scope);
  return change && code`${change};`;
}

function ofCall(scope: Scope): Code | undefined {
  const callee = scope.dice.pick(scope.functions.filter(({ isPure }) => !isPure));
  const made = callee && scope.dice.chance(0.7) ? call(callee, scope) : changingCall(scope);
  return made && code`${made};`;
}

/** A change, and beside it a use of what may be the same object. */
function race(outer: Scope): Code | undefined {
  const { dice } = outer;
  const shared = pickVariable(outer, ({ type }) => type in MEMBERS);
  const scope = { ...outer, variables: shared ? [shared] : [], functions: [], depth: 1 };
  const changed = changingCall(scope);
  const [point, item] = [place('Point', scope, 'steady'), place('Item', scope, 'steady')];
  if (!changed || !point) return undefined;
  const read = dice.chance(0.7) ? code`${point}.x` : number(scope);
  const [first, second] = dice.chance(0.5) ? [read, changed] : [changed, read];
  return dice.choose(
    [1, () => noting(binary(first, dice.pick(['-', '^', '*']), second), 'number')],
    [1, () => noting(code`Math.max(${first}, ${second})`, 'number')],
    [1, () => noting(code`\`\${${first}} \${${second}}\``, 'string')],
    [1, () => item && noting(code`\`\${${item}.text} \${${changed}}\``, 'string')],
    [1, () => noting(code`{ y: ${first}, x: ${second} }`, 'Point')],
    [1, () => noting(conditional(binary(first, '>', 9), second, first), 'number')],
    [2, () => code`${point}.x ${dice.pick(['=', '=', '^='])} ${changed};`],
    [1, () => code`overwrite<Point>(${point}, { x: 1, y: ${changed} });`],
  );
}

/** What may end an object, or change the bytes of a string. */
export function upset(scope: Scope): Code | undefined {
  return scope.dice.attempt(
    [2, () => ofMember(objectType(scope), scope)],
    [1, () => ofMember(optionalType(scope), scope)],
    [2, () => overwriting(scope)],
    [1, () => ofList(scope)],
    [scope.theme.includes('string') ? 3 : 0.5, () => ofText(scope)],
    [4, () => ofCall(scope)],
  );
}

export function change(scope: Scope): Code | undefined {
  const { dice } = scope;
  const ofObjects = (weight: number): number => (scope.isPure ? 0 : weight);
  return dice.attempt(
    [5, () => compound(scope)],
    [3, () => ofVariable(scope)],
    [ofObjects(0.8), () => canNote(scope) && race(scope)],
    [ofObjects(3), () => ofMember(dice.pick(['number', ...PLAIN]), scope)],
    [ofObjects(1), () => ofArray(scope)],
    [ofObjects(1), () => ofText(scope)],
    [ofObjects(13), () => upset(scope)],
  );
}
