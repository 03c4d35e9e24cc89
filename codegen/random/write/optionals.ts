// Values that may be missing.
import { binary, type Code, code, conditional, inRole, owner, type Part } from '../code.ts';
import { callOf } from './calls.ts';
import { memberOf, pickVariable } from './places.ts';
import { deeper, ifRoom, mayBeNarrowed, type Origin, type Scope } from './scope.ts';
import { finding } from './searches.ts';
import type { Need } from './strings.ts';
import { truth } from './truths.ts';
import { heldBy, isPlain, MEMBERS, optional, type Type } from './types.ts';
import { value } from './values.ts';

function chain(type: Type, scope: Scope, origin: Origin): Code | undefined {
  const links = ['Point', 'Item'].flatMap((whole) =>
    Object.entries(MEMBERS[whole]).flatMap(([name, part]) => (heldBy(part) === type ? [[whole, name]] : [])),
  );
  if (type === 'number') links.push(['Item', 'at.y'], ['Item', 'goal?.x'], ['Text<6>', 'length']);
  if (type === 'string') links.push(['Text<6>', 'slice(1)'], ['Item', 'text.toString()'], ['Item', 'memo?.trim()']);
  if (type === 'boolean') links.push(['Text<6>', "includes('é')"], ['Item', "nick?.startsWith('a')"]);
  const link = scope.dice.pick(links);
  const whole = link && missable(link[0], scope, origin);
  return whole && code`${owner(whole)}?.${link[1]}`;
}

/** Something of an optional type, to be tested or to stand before `??` or `?.`. */
export function missable(type: Type, scope: Scope, origin: Origin = 'existing'): Code | undefined {
  const inner = deeper(scope);
  const variable = pickVariable(scope, (each) => each.type === optional(type));
  return scope.dice.attempt<Code>(
    [6, () => variable && code`${variable.name}`],
    [4, () => memberOf(optional(type), scope, 'any')],
    [3, () => chain(type, scope, origin)],
    [ifRoom(scope, 2), () => finding(type, inner)],
    [ifRoom(scope, 5), () => callOf(optional(type), inner, isPlain(type) ? undefined : origin)],
  );
}

export function withFallback(type: Type, scope: Scope, fallback: () => Code): Code | undefined {
  const given = missable(type, scope);
  return given && binary(given, '??', fallback());
}

/** An optional to be kept or passed on. It reads no member that TypeScript could wrongly believe to be there. */
export function maybe(type: Type, scope: Scope, origin: Origin, need: Need): Code {
  const { dice } = scope;
  const inner = deeper(scope);
  const passed = (): Code | undefined => {
    const given = type === 'string' && need === 'lasting' ? undefined : missable(type, scope);
    if (!given || mayBeNarrowed(given, scope)) return undefined;
    return origin === 'new' && !isPlain(type) ? code`copy(${given})` : given;
  };
  const branch = (): Code => (dice.chance(0.7) ? value(type, inner, origin, need) : maybe(type, inner, origin, need));
  const chained = (): Code | undefined => {
    const given = (isPlain(type) || origin === 'existing') && need !== 'lasting' && missable(type, inner);
    return given && !mayBeNarrowed(given, scope) ? binary(given, '??', maybe(type, inner, origin, need)) : undefined;
  };
  const made = dice.choose<Part>(
    [6, passed],
    [1, () => conditional(truth(inner), value(type, inner, origin, need), 'undefined')],
    [ifRoom(scope, 1), () => conditional(truth(inner), 'undefined', branch())],
    [ifRoom(scope, 1), () => conditional(truth(inner), branch(), maybe(type, inner, origin, need))],
    [ifRoom(scope, 0.7), chained],
  );
  return inRole(`${origin} ${optional(type)}`, made);
}
