// Variables, and the parts of objects that already exist.
import { binary, type Code, code, conditional, inRole, owner } from '../code.ts';
import { callOf } from './calls.ts';
import { indexBelow } from './numbers.ts';
import { missable } from './optionals.ts';
import { deeper, ifRoom, pure, type Scope, typeAmong, type Variable } from './scope.ts';
import { side } from './strings.ts';
import { truth } from './truths.ts';
import { ITEM_OF, isPlain, LISTS, leadsTo, MAY_BE_MISSING, MEMBERS, RECORD, type Type } from './types.ts';
import { fresh } from './values.ts';

/**
 * How a place may be reached. A `named` one has only dots, so TypeScript can narrow it. A `steady` one is the same place
 * whatever numbers change. One that is only `read` may also be a part of a constant, or of an object with no name.
 */
export type Reach = 'named' | 'steady' | 'any' | 'read';

/** The latest are the likeliest, since it is the use of a name that shows what has become of its object. */
export function pickVariable(scope: Scope, suits: (variable: Variable) => boolean): Variable | undefined {
  const all = scope.variables.filter(suits);
  return scope.dice.pick(scope.dice.chance(0.4) ? all.slice(-2) : all);
}

export const canReach = (type: Type, scope: Scope): boolean => scope.variables.some((each) => leadsTo(each.type, type));

export function memberOf(type: Type, scope: Scope, reach: Reach): Code | undefined {
  const choices = Object.entries(MEMBERS).flatMap(([whole, members]) =>
    Object.keys(members).flatMap((name) => (members[name] === type && canReach(whole, scope) ? [{ whole, name }] : [])),
  );
  const choice = scope.dice.pick(choices);
  const whole = choice && place(choice.whole, scope, reach);
  return whole && code`${owner(whole)}.${choice.name}`;
}

function itemOf(type: Type, scope: Scope, reach: Reach): Code | undefined {
  const { dice } = scope;
  const listType = dice.pick(LISTS.filter((each) => ITEM_OF[each] === type && canReach(each, scope)));
  const list = listType && place(listType, pure(scope), reach);
  if (!list) return undefined;
  if (reach === 'steady' || dice.chance(0.6)) return code`${owner(list)}.at(0)`;
  const length = code`${owner(list)}.length`;
  const index = dice.chance(0.5) ? binary(length, '-', 1) : binary(indexBelow(4, pure(deeper(scope))), '%', length);
  return code`${owner(list)}.at(${index})`;
}

function either(type: Type, scope: Scope, reach: Reach): Code | undefined {
  const other = place(type, scope, reach);
  if (!other) return undefined;
  const first = MAY_BE_MISSING.includes(type) && scope.dice.chance(0.5) && missable(type, scope, 'existing');
  return first ? binary(first, '??', other) : conditional(truth(scope), place(type, scope, reach) ?? other, other);
}

export function place(type: Type, scope: Scope, reach: Reach = 'any'): Code | undefined {
  const { dice } = scope;
  const isFree = (reach === 'any' || reach === 'read') && !isPlain(type);
  const free = (weight: number): number => (isFree ? ifRoom(scope, weight) : 0);
  const inner = deeper(scope);
  const ofRecord = (): Code | undefined => {
    const record = place(RECORD, inner, reach);
    return record && code`${owner(record)}[${side(inner)}]`;
  };
  const made = dice.attempt<Code | string>(
    [10, () => pickVariable(scope, (each) => each.type === type)?.name],
    [8, () => memberOf(type, scope, reach)],
    [reach === 'named' ? 0 : 3, () => itemOf(type, scope, reach)],
    [free(1), () => type === 'Point' && ofRecord()],
    [free(1), () => either(type, inner, reach === 'read' ? 'any' : reach)],
    [free(4), () => callOf(type, inner, 'existing')],
    [free(0.5), () => reach === 'read' && type === 'Point' && code`CORNERS[${indexBelow(4, inner)}]`],
    [free(0.3), () => reach === 'read' && ['Item', 'Text<6>'].includes(type) && fresh(type, inner, false)],
  );
  return made === undefined ? undefined : inRole(`${reach} ${type}`, made);
}

/** A place of one of several types. */
export function placeAmong(types: Type[], scope: Scope, reach: Reach = 'any'): [Code, Type] | undefined {
  const type = typeAmong(
    types.filter((each) => canReach(each, scope)),
    scope,
  );
  const found = type && place(type, scope, reach);
  return found ? [found, type] : undefined;
}
