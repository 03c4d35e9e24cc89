// A whole program: some functions, perhaps a class, and `run`, which uses them.
import { block, type Code, code, joined, OWN, type Part, removable } from '../code.ts';
import { call } from './calls.ts';
import { Dice } from './dice.ts';
import { literal, number } from './numbers.ts';
import { canReach } from './places.ts';
import { having, newName, type Origin, pure, type Scope, type Signature, type Variable } from './scope.ts';
import { statements } from './statements.ts';
import { truth } from './truths.ts';
import {
  heldBy,
  isOptional,
  isPlain,
  MAY_BE_MISSING,
  optional,
  PASSED_AS,
  PLAIN,
  SHOWN_BYTES,
  TABLE,
  THEMES,
  THING,
  type Type,
} from './types.ts';
import { fresh, value } from './values.ts';
import { binding, constantOf, noting, objectType } from './variables.ts';

const NOTES: Variable = { name: 'notes', type: 'Notes' };

const insideFunction = (scope: Scope): Scope => ({ ...scope, narrowed: new Set(), taken: new Set() });

function parameterType(scope: Scope, before: Type[]): Type {
  const { dice } = scope;
  return dice.choose(
    [3, () => dice.pick(['Box', 'Item'])],
    // Two of one type may be given the same object.
    [3, () => dice.pick(before)],
    [4, () => objectType(scope)],
    [2, () => dice.pick([...PLAIN, 'number'])],
    [2, () => dice.pick(scope.theme)],
    [1.5, () => optional(dice.pick(MAY_BE_MISSING))],
    [1.5, () => dice.pick([...Object.keys(PASSED_AS), TABLE, SHOWN_BYTES])],
  );
}

function parameterOf(
  type: Type,
  isLast: boolean,
  scope: Scope,
): { part: Code; variables: Variable[]; hasDefault: boolean } {
  const { dice } = scope;
  const name = newName(scope);
  if (isOptional(type) && isLast && dice.chance(0.5))
    return { part: code`${name}?: ${heldBy(type)}`, variables: [{ name, type }], hasDefault: true };
  const usual = dice.choose<Part>(
    [5, () => ''],
    [2, () => constantOf(type, scope)],
    [1, () => type === 'number' && number(pure(scope))],
    [1, () => type === 'Point' && scope.isPure && dice.pick(['ORIGIN', '{ x: 2, y: 3 }'])],
  );
  const { pattern, variables } = binding(name, type, scope);
  if (isPlain(type) && dice.chance(0.3)) variables[0].takes = 'new';
  return {
    part: code`${pattern}: ${type}${usual === '' ? '' : code` = ${usual}`}`,
    variables,
    hasDefault: usual !== '',
  };
}

function resultOf(scope: Scope): { result: Type; gives: Origin } {
  const { dice } = scope;
  const reachable = (type: Type): { result: Type; gives: Origin } | false =>
    canReach(heldBy(type), scope) && { result: type, gives: 'existing' };
  return dice.choose<{ result: Type; gives: Origin }>(
    [3, () => !scope.isPure && { result: 'void', gives: 'new' }],
    [6, () => ({ result: dice.pick([...PLAIN, 'number', 'number', 'string', 'string']), gives: 'new' })],
    [1.5, () => ({ result: dice.pick([objectType(scope), optional(dice.pick(MAY_BE_MISSING))]), gives: 'new' })],
    [3, () => reachable(objectType(scope))],
    [1.5, () => reachable(optional(dice.pick(['Point', 'Item', 'Text<6>'])))],
  );
}

/** It adds the function to those of the scope. */
function functionOf(name: string, isMethod: boolean, outer: Scope): Code {
  const { dice } = outer;
  let scope: Scope = { ...insideFunction(outer), isPure: dice.chance(0.45) };
  const types: Type[] = [];
  for (let left = dice.between(isMethod ? 0 : 1, isMethod ? 2 : 3); left > 0; left--)
    types.push(parameterType(scope, types));
  const own = types.map((type, index) => {
    const parameter = parameterOf(type, index === types.length - 1, scope);
    scope = having(scope, ...parameter.variables);
    return { ...parameter, type };
  });
  if (!scope.isPure) own.unshift({ part: code`notes: Notes`, variables: [NOTES], hasDefault: false, type: 'Notes' });
  const given = own.flatMap(({ variables }) => variables);
  const { result, gives } = resultOf(scope);
  const lasting = new Set(scope.variables);
  const need = result === 'string' && dice.chance(0.5) ? 'bounded' : 'held';
  const returned = (at: Scope): Code => {
    if (result === 'void') return code`return;`;
    const isBorrowed = (gives === 'existing' || (heldBy(result) === 'string' && need === 'held')) && dice.chance(0.9);
    const seen = isBorrowed ? { ...at, variables: at.variables.filter((each) => lasting.has(each)) } : at;
    return code`return ${value(result, seen, gives, need)};`;
  };
  const isShort = scope.isPure && dice.chance(0.3);
  const { all, scope: end } = statements({ ...scope, returned, blocks: 1 }, isShort ? 0 : scope.isPure ? 2 : 4, given);
  const kind = !isMethod ? 'function' : own.length === 0 && dice.chance(0.7) ? 'getter' : 'method';
  const isInferred =
    !['Side', 'Order', 'Item'].includes(heldBy(result)) && !result.includes('Array') && dice.chance(0.3);
  const head = code`(${joined(own.map(({ part }) => part))})${isInferred ? '' : `: ${result}`}`;
  const body = block([...all, result === 'void' ? '' : code`${returned(end)}\n`]);
  outer.functions.push({ name, kind, parameters: own, result, gives, isPure: scope.isPure });
  if (isMethod) return removable(code`${kind === 'getter' ? 'get ' : ''}${name}${head} ${body}`);
  return removable(
    dice.chance(0.2) ? code`const ${name} = ${head} => ${body};` : code`function ${name}${head} ${body}`,
  );
}

function classOf(outer: Scope): Code {
  const { dice } = outer;
  const bare = pure(insideFunction(outer));
  const fields = [
    code`private min = ${number(bare)};\n`,
    code`size = ${literal(bare)};\n`,
    code`at: Point = ${fresh('Point', bare)};\n`,
    code`text = new Text(6, 'é');\n`,
    code`goal?: Point;\n`,
  ];
  const scope = having(
    outer,
    { name: 'this', type: THING },
    { name: 'this.min', type: 'number', takes: 'new' },
    { name: 'this.int', type: 'number', takes: 'new' },
  );
  const properties = [
    { name: 'item', type: 'Item' },
    { name: 'int', type: 'number' },
  ];
  const start = statements({ ...insideFunction(scope), taken: new Set(['item', 'int']), blocks: 0 }, 2, properties).all;
  const setUp = code`constructor(public item: Item, private int = ${literal(bare)}) ${block(start)}\n`;
  const names = ['value', 'signed', 'view'].slice(0, dice.between(1, 3));
  // A method that is pure may not assign to a field.
  const methods = names.map((name) =>
    functionOf(name, true, { ...scope, variables: scope.variables.map(({ name, type }) => ({ name, type })) }),
  );
  return removable(code`class ${THING} ${block([...fields, setUp, ...methods])}`);
}

/** A constant with a predicate, which the rest of the program calls as if it were a function. */
function rowsOf(outer: Scope): Code {
  const parameters = [
    { name: 'item', type: 'Item' },
    { name: 'n', type: 'number' },
  ];
  const holds = truth(having(pure({ ...insideFunction(outer), taken: new Set(['item', 'n']) }), ...parameters));
  outer.functions.push({
    name: `ROWS${OWN}[0].holds`,
    kind: 'function',
    parameters: parameters.map(({ type }) => ({ type, hasDefault: false })),
    result: 'boolean',
    gives: 'new',
    isPure: true,
  });
  return removable(code`const ROWS${OWN}: readonly Row[] = [{ holds: (item, n) => ${holds} }];`);
}

function useOf(callee: Signature, scope: Scope): Code[] {
  const made = call(callee, scope);
  if (!made) return [];
  if (callee.result === 'void') return [removable(code`${made};`)];
  return [removable(block([code`const result = ${made};\n`, removable(noting('result', callee.result))]))];
}

function runOf(outer: Scope): Code {
  const { dice } = outer;
  const start = insideFunction(outer);
  const types = ['Box', ...(dice.chance(0.3) ? ['Box'] : []), ...(outer.hasClass ? [THING] : [])];
  const owners = types.map((type) => ({ name: newName(start), type }));
  const made = owners.map(({ name, type }) => {
    const seed = dice.between(0, 12);
    return removable(`const ${name} = ${type === THING ? `new ${THING}(newItem(${seed}))` : `newBox(${seed})`};`);
  });
  const scope = having(start, NOTES, ...owners);
  const uses = scope.functions.flatMap((callee) => useOf(callee, scope));
  return code`export function run${OWN}(notes: Notes): void ${block([...made, ...uses, ...statements(scope, 7, owners).all])}\n`;
}

export function programOf(seed: number): Code {
  const dice = new Dice(Math.imul(seed, 0x2545f491));
  const scope: Scope = {
    dice,
    variables: [],
    functions: [],
    theme: dice.pick(THEMES),
    depth: dice.pick([1, 2, 2, 3]),
    blocks: 2,
    isPure: false,
    hasClass: false,
    isInLoop: false,
    narrowed: new Set(),
    taken: new Set(),
  };
  const parts: Code[] = [];
  if (dice.chance(0.3)) {
    parts.push(removable(code`const LIMIT${OWN}: number = ${literal(scope)};`));
    scope.variables.push({ name: `LIMIT${OWN}`, type: 'number' });
  }
  const addFunctions = (stem: string, least: number, most: number): number =>
    parts.push(...dice.several(least, most, (index) => functionOf(`${stem}${index}${OWN}`, false, scope)));
  addFunctions('first', 0, 2);
  if (dice.chance(0.1)) parts.push(rowsOf(scope));
  if (dice.chance(0.3)) {
    parts.push(classOf(scope));
    scope.hasClass = true;
  }
  addFunctions('last', scope.hasClass ? 0 : 1, scope.hasClass ? 1 : 2);
  return joined([...parts, runOf(scope)], '');
}
