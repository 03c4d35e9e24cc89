// Booleans, and the conditions that need not be booleans.
import { binary, type Code, code, conditional, inRole, owner, type Part, prefix } from '../code.ts';
import { callOf } from './calls.ts';
import { ALL_BITS, number } from './numbers.ts';
import { missable, withFallback } from './optionals.ts';
import { place } from './places.ts';
import { deeper, ifRoom, narrowing, type Scope } from './scope.ts';
import { search } from './searches.ts';
import { side, string, text, writing } from './strings.ts';
import { MAY_BE_MISSING, PLAIN } from './types.ts';
import { value } from './values.ts';

const EQUALITY = ['===', '!=='];
const ORDERING = ['<', '<=', '>', '>='];

function ofOptional(scope: Scope): Code | undefined {
  const { dice } = scope;
  const type = dice.pick(MAY_BE_MISSING);
  const given = missable(type, scope);
  if (!given) return undefined;
  narrowing(given, scope);
  if (!PLAIN.includes(type) && dice.chance(0.4)) return prefix('!', given);
  const other = PLAIN.includes(type) && dice.chance(0.5) && (missable(type, scope) ?? value(type, scope));
  return binary(given, dice.pick(EQUALITY), other ? narrowing(other, scope) : 'undefined');
}

function ofStrings(scope: Scope): Code {
  const { dice } = scope;
  const methods = ['startsWith', 'endsWith', 'includes'];
  return dice.choose(
    [2, () => binary(code`${owner(text(scope))}.toString()`, dice.pick(EQUALITY), string(scope))],
    [1, () => binary(string(scope), dice.pick(ORDERING), dice.pick(["'a'", "'item'", "'5'"]))],
    [1, () => code`${owner(string(scope))}.${dice.pick(methods)}(${string(scope)})`],
    [1, () => code`${owner(text(scope))}.${dice.pick([...methods, 'equals'])}(${string(scope)})`],
  );
}

/** TypeScript rejects a comparison of literals that cannot be equal, so the left side is a place. */
function ofPlace(type: string, other: () => Part, scope: Scope): Code | undefined {
  const given = place(type, scope, 'read');
  return given && binary(given, scope.dice.pick(EQUALITY), other());
}

function comparison(scope: Scope): Code {
  const { dice } = scope;
  const any = (): Code => number(scope, ALL_BITS);
  return dice.choose(
    [5, () => binary(any(), dice.pick(ORDERING), any())],
    [2, () => binary(binary(any(), dice.pick(['&', '%']), 3), dice.pick(EQUALITY), dice.between(0, 2))],
    [1, () => ofPlace('number', any, scope)],
    [0.5, () => ofPlace('Side', () => side(scope), scope)],
    [0.5, () => ofPlace('string', () => string(scope), scope)],
  );
}

/** What is only tested may also be an object that may be missing. */
export function condition(scope: Scope): Code {
  const { dice } = scope;
  const inner = deeper(scope);
  const object = dice.chance(0.15) && missable(dice.pick(['Point', 'Item', 'Text<6>']), inner);
  if (!object) return truth(scope);
  narrowing(object, scope);
  return dice.choose(
    [3, () => object],
    [2, () => binary(object, dice.pick(['&&', '||']), condition(inner))],
    [0.5, () => conditional(truth(inner), object, 'undefined')],
  );
}

export function truth(scope: Scope): Code {
  const { dice } = scope;
  const inner = deeper(scope);
  const made = dice.choose<Part>(
    [6, () => comparison(inner)],
    [1, () => place('boolean', scope, 'read')],
    [ifRoom(scope, 3), () => binary(truth(inner), dice.pick(['&&', '||']), truth(inner))],
    [ifRoom(scope, 0.7), () => binary(comparison(inner), dice.pick(EQUALITY), truth(inner))],
    [ifRoom(scope, 1), () => prefix('!', truth(inner))],
    [ifRoom(scope, 0.5), () => conditional(truth(inner), truth(inner), dice.pick(['true', 'false']))],
    [ifRoom(scope, 2), () => ofOptional(inner)],
    [ifRoom(scope, 2), () => ofStrings(inner)],
    [ifRoom(scope, 1.5), () => search(['some', 'every'], 'includes', inner)],
    [ifRoom(scope, 2), () => callOf('boolean', inner)],
    [ifRoom(scope, 0.5), () => withFallback('boolean', inner, () => truth(inner))],
    [ifRoom(scope, 0.2), () => !scope.isPure && writing(inner)],
  );
  // Not `true` or `false`, by which TypeScript would narrow what the branches assign.
  return inRole('boolean', made, '(1 > 0)');
}
