// A value of any type, and new objects.
import { type Code, code, conditional, inRole, joined, owner, type Part } from '../code.ts';
import { callOf } from './calls.ts';
import { number, position } from './numbers.ts';
import { maybe } from './optionals.ts';
import { place } from './places.ts';
import { deeper, ifRoom, type Origin, type Scope } from './scope.ts';
import { content, type Need, side, string } from './strings.ts';
import { truth } from './truths.ts';
import {
  BYTES,
  heldBy,
  isOptional,
  isTable,
  MEMBERS,
  RECORD,
  SHORTS,
  SHOWN_BYTES,
  TABLE,
  THING,
  type Type,
} from './types.ts';

export function value(type: Type, scope: Scope, origin: Origin = 'new', need: Need = 'nothing'): Code {
  if (isOptional(type)) return maybe(heldBy(type), scope, origin, need);
  if (type === 'number') return number(scope);
  if (type === 'boolean') return truth(scope);
  if (type === 'string') return string(scope, need);
  if (type === 'Side') return side(scope);
  if (isTable(type)) return table(type, deeper(scope));
  const isShared = origin === 'existing' || scope.dice.chance(0.004);
  return (isShared && place(type, scope)) || fresh(type, scope);
}

function table(type: Type, scope: Scope): Code {
  const { dice } = scope;
  const bytes = type === SHOWN_BYTES && place(BYTES, scope);
  return dice.choose(
    [2, () => place(type, scope, 'named')],
    [2, () => type === TABLE && code`[${joined(dice.several(1, 3, () => number(scope)))}]`],
    [2, () => type === SHOWN_BYTES && code`bytesOf(${string(scope, 'held')})`],
    [2, () => bytes && code`${owner(bytes)}.subarray(${position(scope)})`],
    [1, () => bytes],
  );
}

function objectLiteral(members: Record<string, Type>, scope: Scope, start: Part[] = []): Code {
  const { dice } = scope;
  const given = Object.entries(members).filter(([, type]) => !isOptional(type) || dice.chance(0.25));
  if (dice.chance(0.3)) given.reverse();
  const parts = given.map(([name, type]) => code`${name}: ${value(type, scope, 'new', 'lasting')}`);
  return code`{ ${joined([...start, ...parts])} }`;
}

/** A literal that takes its type from where it stands. */
function literalOf(type: Type, scope: Scope): Code | undefined {
  if (type === 'Point' || type === 'Item') return objectLiteral(MEMBERS[type], scope);
  if (type !== 'Order') return undefined;
  const [kind, members] = scope.dice.pick<[string, Record<string, Type>]>([
    ['stop', {}],
    ['go', { to: 'Point', speed: 'number' }],
    ['say', { text: 'Text<6>' }],
  ]);
  return objectLiteral(members, scope, [`kind: '${kind}'`]);
}

function madeOf(type: Type, scope: Scope): Part {
  const capacity = /^Text<(\d+)>$/.exec(type)?.[1];
  if (capacity) return code`new Text(${capacity}, ${scope.depth < 0 ? "'añb'" : content(scope)})`;
  if (type === 'Point') return 'copy(ORIGIN)';
  if (type === RECORD) return code`recordOf(SIDES, ${fresh('Point', scope, false)})`;
  if (type === THING)
    return code`new ${THING}(${fresh('Item', scope)}${scope.dice.chance(0.5) ? code`, ${number(scope)}` : ''})`;
  const member = Object.keys(MEMBERS.Box).find((name) => MEMBERS.Box[name] === type);
  return ['Item', 'Box', 'Order'].includes(type)
    ? code`new${type}(${number(scope)})`
    : code`newBox(${number(scope)}).${member ?? ''}`;
}

/** A new object. `isTyped` says that the place where it stands has a type. */
export function fresh(type: Type, scope: Scope, isTyped = true): Code {
  const inner = deeper(scope);
  const copied = (): Code | undefined => {
    const original = place(type, inner);
    return original && code`copy(${original})`;
  };
  const made = scope.dice.choose<Part>(
    [type === 'Point' ? 0.5 : 3, () => madeOf(type, inner)],
    [3, copied],
    [isTyped ? ifRoom(scope, type === 'Item' ? 1 : 4) : 0, () => literalOf(type, inner)],
    [isTyped ? 2 : 0, () => (type === BYTES && 'new Uint8Array(4)') || (type === SHORTS && 'new Int16Array(4)')],
    [ifRoom(scope, 0.5), () => conditional(truth(inner), fresh(type, inner, isTyped), fresh(type, inner, isTyped))],
    [ifRoom(scope, 4), () => callOf(type, inner, 'new')],
  );
  return inRole(`new ${type}`, made, ['Item', 'Box', 'Order'].includes(type) ? `new${type}(1)` : undefined);
}
