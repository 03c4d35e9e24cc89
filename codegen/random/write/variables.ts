// Declarations of locals, patterns, and the notes that show what a variable holds.
import { type Code, code, joined, type Part, textOf } from '../code.ts';
import { call } from './calls.ts';
import { literal, number } from './numbers.ts';
import { place, placeAmong } from './places.ts';
import { deeper, newName, type Origin, type Scope, typeAmong, type Variable } from './scope.ts';
import { stringLiteral } from './strings.ts';
import { truth } from './truths.ts';
import {
  heldBy,
  ITEM_OF,
  isOptional,
  isPlain,
  isTable,
  MAY_BE_MISSING,
  MEMBERS,
  OBJECTS,
  optional,
  PLAIN,
  RECORD,
  SHOWN_BYTES,
  TABLE,
  TEXTS,
  THING,
  type Type,
} from './types.ts';
import { fresh, value } from './values.ts';

export interface Declaration {
  statement: Code;
  variables: Variable[];
}

export const objectType = (scope: Scope): Type =>
  typeAmong(
    OBJECTS.filter((type) => scope.hasClass || type !== THING),
    scope,
  );

export const optionalType = (scope: Scope): Type => typeAmong(MAY_BE_MISSING.map(optional), scope);

/** What a default may be, for the types that can have one. */
export function constantOf(type: Type, scope: Scope): Part | undefined {
  const constants: Record<Type, Part> = {
    number: literal(scope),
    string: stringLiteral(scope),
    boolean: 'true',
    Side: "'right'",
  };
  return constants[type];
}

function patternOf(type: Type, scope: Scope): { pattern: Code; variables: Variable[] } {
  const { dice } = scope;
  const members = Object.entries(MEMBERS[type]).filter(([name]) => !scope.narrowed.has(name));
  const chosen = [...new Set(dice.several(1, 3, () => dice.pick(members)))].map(([key, member]) => {
    const name = scope.taken.has(key) || dice.chance(0.5) ? newName(scope) : key;
    scope.taken.add(name);
    const usual = isOptional(member) && dice.chance(0.6) ? constantOf(heldBy(member), scope) : undefined;
    if (usual !== undefined)
      return { part: code`${key}: ${name} = ${usual}`, variables: [{ name, type: heldBy(member) }] };
    const { pattern, variables } = binding(name, member, scope);
    return { part: textOf(pattern) === key ? key : code`${key}: ${pattern}`, variables };
  });
  return {
    pattern: code`{ ${joined(chosen.map(({ part }) => part))} }`,
    variables: chosen.flatMap(({ variables }) => variables),
  };
}

/** The name, or sometimes a pattern in its place. */
export function binding(name: string, type: Type, scope: Scope): { pattern: Code; variables: Variable[] } {
  if (type in MEMBERS && scope.dice.chance(0.15)) return patternOf(type, scope);
  return { pattern: code`${name}`, variables: [{ name, type }] };
}

export function ofValue(name: string, type: Type, origin: Origin, scope: Scope): Declaration | undefined {
  const { dice } = scope;
  const isLet = dice.chance(0.35) && !isTable(type);
  // A union that is declared with a literal is narrowed to that kind.
  const isTyped =
    dice.chance(isPlain(type) ? 0.7 : 0.5) ||
    (isOptional(type) && (isLet || origin === 'new')) ||
    type === SHOWN_BYTES ||
    (isLet && type === 'Side');
  const need = isLet || isOptional(type) ? 'held' : dice.pick(['held', 'bounded'] as const);
  const isObject = !isPlain(type) && !isOptional(type) && !isTable(type);
  const made = (): Code => fresh(type, scope, type === 'Point' || (isTyped && type !== 'Order'));
  const given = !isObject ? value(type, scope, origin, need) : origin === 'new' ? made() : place(type, scope);
  if (!given) return undefined;
  const variables = [{ name, type, takes: isLet ? origin : undefined }];
  return { statement: code`${isLet ? 'let' : 'const'} ${name}${isTyped ? `: ${type}` : ''} = ${given};`, variables };
}

function ofPattern(scope: Scope): Declaration | undefined {
  const found = placeAmong(Object.keys(MEMBERS), scope, 'read');
  if (!found) return undefined;
  const { pattern, variables } = patternOf(found[1], scope);
  return { statement: code`const ${pattern} = ${found[0]};`, variables };
}

function ofArrayPattern(name: string, scope: Scope): Declaration {
  const other = newName(scope);
  const [first, second, third] = [1, 2, 3].map(() => number(deeper(scope)));
  const variables = [name, other].map((each) => ({ name: each, type: 'number' }));
  return { statement: code`const [${name}, , ${other}] = [${first}, ${second}, ${third}];`, variables };
}

function ofShape(name: string, scope: Scope): Declaration {
  const statement = code`const ${name} = { long: ${number(scope)}, to: ${fresh('Point', scope)} };`;
  return {
    statement,
    variables: [
      { name: `${name}.long`, type: 'number', takes: 'new' },
      { name: `${name}.to`, type: 'Point', takes: 'new' },
    ],
  };
}

function ofLateValue(name: string, scope: Scope): Declaration {
  const type = heldBy(optionalType(scope));
  const takes = scope.dice.pick(['new', 'existing'] as const);
  const statement = code`let ${name}: ${optional(type)};\nif (${truth(scope)}) ${name} = ${value(type, scope, takes, 'held')};`;
  return { statement, variables: [{ name, type: optional(type), takes }] };
}

function ofCall(name: string, scope: Scope): Declaration | undefined {
  const callee = scope.dice.pick(
    scope.functions.filter(({ result, isPure }) => result !== 'void' && (isPure || !scope.isPure)),
  );
  const given = callee && call(callee, scope);
  return given && { statement: code`const ${name} = ${given};`, variables: [{ name, type: callee.result }] };
}

export function declaration(name: string, scope: Scope): Declaration {
  const { dice } = scope;
  return dice.choose(
    [4, () => ofValue(name, dice.pick(PLAIN), 'new', scope)],
    [3, () => ofValue(name, 'string', 'new', scope)],
    [6, () => ofValue(name, objectType(scope), 'existing', scope)],
    [2, () => ofValue(name, objectType(scope), 'new', scope)],
    [3, () => ofValue(name, optionalType(scope), dice.pick(['new', 'existing', 'existing']), scope)],
    [1, () => ofValue(name, dice.pick([TABLE, SHOWN_BYTES]), 'new', scope)],
    [6, () => ofCall(name, scope)],
    [2, () => ofPattern(scope)],
    [1, () => ofLateValue(name, scope)],
    [0.3, () => ofArrayPattern(name, scope)],
    [0.3, () => ofShape(newName(scope), scope)],
  );
}

const NOTE_OF: Record<Type, string> = {
  number: 'note',
  element: 'note',
  boolean: 'noteTruth',
  string: 'noteString',
  Side: 'noteSide',
  'Text<6>': 'noteText',
  Point: 'notePoint',
  Item: 'noteItem',
  Order: 'noteOrder',
  Box: 'noteBox',
};

/** Notes all that a value holds. That of an object with no function of its own to note it must be a name. */
export function noting(given: Part, type: Type): Code {
  const note = NOTE_OF[heldBy(type)];
  if (note) return code`${note}(notes, ${given});`;
  if (TEXTS.includes(type)) return noting(code`${given}.toString()`, 'string');
  if (type === THING || type === RECORD)
    return joined(
      Object.entries(MEMBERS[type]).map(([name, member]) => noting(code`${given}.${name}`, member)),
      '\n',
    );
  return code`for (const noted of ${given}) ${noting('noted', ITEM_OF[type] ?? 'number')}`;
}
