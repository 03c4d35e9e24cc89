// Calls of the functions and methods that the program has declared so far.
import { type Code, code, joined, owner, type Part } from '../code.ts';
import type { Way } from './dice.ts';
import { canReach, place, placeAmong } from './places.ts';
import type { Origin, Scope, Signature } from './scope.ts';
import { isOptional, isPlain, isTable, optional, PASSED_AS, THING, type Type } from './types.ts';
import { value } from './values.ts';

/** The functions of prelude.ts that change an object. */
const CHANGERS = Object.entries({
  bump: 'Point',
  retell: 'Text<number>',
  stir: 'Item',
  renew: 'Item',
  churn: 'Box',
}).map(
  ([name, type]): Signature => ({
    name,
    kind: 'function',
    parameters: [{ type, hasDefault: false }],
    result: 'number',
    gives: 'new',
    isPure: false,
  }),
);

/** A call of one of those, on something of the program's theme if it can be. */
export function changingCall(scope: Scope): Code | undefined {
  const weightOf = ({ parameters: [{ type }] }: Signature): number =>
    (PASSED_AS[type] ?? [type]).some((each) => scope.theme.includes(each)) ? 5 : 1;
  return scope.dice.attempt(...CHANGERS.map((callee): Way<Code> => [weightOf(callee), () => call(callee, scope)]));
}

function argumentFor(
  { type, hasDefault }: Signature['parameters'][number],
  callee: Signature,
  scope: Scope,
): Part | undefined {
  const { dice } = scope;
  if ((hasDefault || isOptional(type)) && dice.chance(0.1)) return 'undefined';
  if (hasDefault && isPlain(type) && !isOptional(type) && dice.chance(0.2)) return value(optional(type), scope);
  if (isPlain(type) || isOptional(type) || isTable(type)) return value(type, scope, 'existing');
  const mayBeNew = callee.isPure && !(type in PASSED_AS) && (callee.gives === 'new' || dice.chance(0.1));
  if (mayBeNew && dice.chance(0.15)) return value(type, scope, 'new');
  return placeAmong(PASSED_AS[type] ?? [type], scope, type === 'Notes' ? 'named' : 'any')?.[0];
}

export function call(callee: Signature, scope: Scope): Code | undefined {
  const { name, kind, parameters } = callee;
  const self = kind !== 'function' && canReach(THING, scope) && place(THING, scope);
  if (kind !== 'function' && !self) return undefined;
  const least = parameters.findLastIndex(({ hasDefault }) => !hasDefault) + 1;
  const given = parameters.slice(0, scope.dice.between(least, parameters.length));
  const args = given.flatMap((parameter) => argumentFor(parameter, callee, scope) ?? []);
  if (args.length < given.length) return undefined;
  return code`${self ? code`${owner(self)}.` : ''}${name}${kind === 'getter' ? '' : code`(${joined(args)})`}`;
}

/** Now and then it changes something, which the rest of its statement may well notice. */
export function callOf(result: Type, scope: Scope, gives?: Origin): Code | undefined {
  const mayChange = !scope.isPure && scope.dice.chance(0.25);
  const suits = (each: Signature): boolean =>
    each.result === result && (!gives || each.gives === gives) && (each.isPure || mayChange);
  const callee = scope.dice.pick(scope.functions.filter(suits));
  return callee && call(callee, scope);
}
