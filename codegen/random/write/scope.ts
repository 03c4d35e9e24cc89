// What the code that is being written can see, and what it may do.
import { type Code, textOf } from '../code.ts';
import type { Dice } from './dice.ts';
import { isOptional, MEMBERS, type Type } from './types.ts';

export interface Variable {
  name: string;
  type: Type;
  /** What it may be given, if it can be assigned to. */
  takes?: Origin;
}

/** Whether an object is made on the spot, or is one that something already owns. */
export type Origin = 'new' | 'existing';

export interface Signature {
  name: string;
  kind: 'function' | 'method' | 'getter';
  parameters: { type: Type; hasDefault: boolean }[];
  result: Type;
  gives: Origin;
  isPure: boolean;
}

export interface Scope {
  dice: Dice;
  variables: Variable[];
  functions: Signature[];
  theme: Type[];
  /** How much further expressions, and blocks, may nest. */
  depth: number;
  blocks: number;
  /** No object may be changed. */
  isPure: boolean;
  hasClass: boolean;
  isInLoop: boolean;
  /** Writes what the function returns, if it can return early. */
  returned?: (scope: Scope) => Code;
  /** The optional members that the function has tested or assigned so far. */
  narrowed: Set<string>;
  /** The names that the function has declared so far. */
  taken: Set<string>;
}

export const deeper = (scope: Scope): Scope => ({ ...scope, depth: scope.depth - 1 });
export const pure = (scope: Scope): Scope => ({ ...scope, isPure: true });

/** One of the types, and more often than not one of the program's theme. */
export function typeAmong(types: Type[], { dice, theme }: Scope): Type {
  const favoured = types.filter((type) => theme.includes(type));
  return dice.pick(favoured.length > 0 && dice.chance(0.7) ? favoured : types);
}

/** The weight of a way that nests. */
export const ifRoom = (scope: Scope, weight: number): number => (scope.depth > 0 ? weight : 0);

/** The scope inside something that declares these, which hide any others of their names. */
export function having(scope: Scope, ...added: Variable[]): Scope {
  const kept = scope.variables.filter(({ name }) => !added.some((each) => each.name === name));
  return { ...scope, variables: [...kept, ...added] };
}

/** Keywords, macros and names of the C++ runtime, and the members of the program's class. */
const NAMES =
  `a b c d e f p q r s t u v int auto char long union template this_one min max errno NULL INPUT Point2 kMost size_t
  std js nameOf textOf refTo unconst N view size at text item goal signed value each whole point twinpet`.split(/\s+/);

export function newName(scope: Scope): string {
  const wish = scope.dice.pick(NAMES);
  const name = scope.taken.has(wish) ? wish + scope.taken.size : wish;
  scope.taken.add(name);
  return name;
}

/** For a variable at the very start of its block, which may therefore hide another. */
export function hidingName(scope: Scope): string {
  const names = scope.variables.map(({ name }) => name).filter((name) => NAMES.includes(name));
  return names.length > 0 && scope.dice.chance(0.25) ? scope.dice.pick(names) : newName(scope);
}

const OPTIONAL_MEMBERS = Object.values(MEMBERS)
  .flatMap((members) => Object.entries(members))
  .flatMap(([name, type]) => (isOptional(type) ? [name] : []));

const optionalMembersIn = (piece: Code): string[] =>
  textOf(piece)
    .split(/\W+/)
    .filter((word) => OPTIONAL_MEMBERS.includes(word));

/** For what is tested or assigned. TypeScript goes on believing what it learns, even once a call has made it false. */
export function narrowing(piece: Code, scope: Scope): Code {
  for (const name of optionalMembersIn(piece)) scope.narrowed.add(name);
  return piece;
}

export function mayBeNarrowed(piece: Code, scope: Scope): boolean {
  return optionalMembersIn(piece).some((name) => scope.narrowed.has(name));
}
