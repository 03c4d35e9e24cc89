// What can be looped over or searched, and the searches.
import { block, type Code, code, joined, owner, type Part } from '../code.ts';
import { inRange, number, position } from './numbers.ts';
import { placeAmong } from './places.ts';
import { having, hidingName, newName, pure, type Scope } from './scope.ts';
import { text } from './strings.ts';
import { condition } from './truths.ts';
import { ARRAYS, ITEM_OF, isPlain, LISTS, SHOWN_BYTES, TABLE, type Type } from './types.ts';
import { value } from './values.ts';
import { binding } from './variables.ts';

/** An item of the type `element` may be too large for a `number`. */
interface Collection {
  items: Code;
  item: Type;
}

export function collection(scope: Scope): Collection {
  const { dice } = scope;
  const of = (item: Type, items: Part): Collection => ({ items: code`${items}`, item });
  const list = (): Collection | undefined => {
    const found = placeAmong(LISTS, scope);
    return found && { items: found[0], item: ITEM_OF[found[1]] };
  };
  const array = (): Collection | undefined => {
    const [items] = placeAmong(ARRAYS, scope) ?? [];
    if (items && dice.chance(0.5)) return { items, item: 'element' };
    return items && of('element', code`${owner(items)}.subarray(${joined(dice.several(1, 2, () => position(scope)))})`);
  };
  const table = (): Collection | undefined => {
    const [items] = placeAmong([TABLE, SHOWN_BYTES], scope, 'named') ?? [];
    return items && { items, item: 'number' };
  };
  return dice.choose(
    [8, list],
    [2, array],
    [3, table],
    [1, () => dice.pick([of('number', 'PRIMES'), of('Point', 'CORNERS'), of('Side', 'SIDES')])],
    [0.5, () => of('number', code`[${joined(dice.several(1, 3, () => number(scope)))}]`)],
    [0.5, () => of('number', code`bytesOf(${text(scope, 'held')})`)],
  );
}

function test(item: Type, outer: Scope): Code {
  const scope = pure(outer);
  const { dice } = scope;
  const named = scope.functions.find(
    ({ kind, isPure, result, parameters }) =>
      kind === 'function' && isPure && result === 'boolean' && parameters.map(({ type }) => type).join() === item,
  );
  if (named) return code`${named.name}`;
  const { pattern, variables } = binding(hidingName(scope), item, scope);
  if (item === 'element') return code`(${pattern}) => ${inRange(pattern)} > ${dice.between(0, 300)}`;
  const index = dice.chance(0.3) ? [{ name: newName(scope), type: 'number' }] : [];
  const inner = having(scope, ...variables, ...index);
  // The rest would seldom depend on the item.
  const body = condition(dice.chance(0.6) ? { ...inner, variables: [...variables, ...index] } : inner);
  const parameters = joined([pattern, ...index.map(({ name }) => name)]);
  return code`(${parameters}) => ${dice.chance(0.15) ? block([code`return ${body};\n`]) : body}`;
}

/** One of the `methods`, which take a test, or the one that takes an item. */
export function search(methods: string[], byItem: string, scope: Scope): Code {
  const { items, item } = collection(scope);
  const sought = item === 'element' ? 'number' : item;
  return isPlain(sought) && scope.dice.chance(0.4)
    ? code`${owner(items)}.${byItem}(${value(sought, scope)})`
    : code`${owner(items)}.${scope.dice.pick(methods)}(${test(item, scope)})`;
}

export function finding(type: Type, scope: Scope): Code | undefined {
  const lists = LISTS.filter((each) => ITEM_OF[each] === type);
  const [items] = placeAmong(type === 'number' ? [...lists, TABLE] : lists, scope) ?? [];
  return items && code`${owner(items)}.find(${test(type, scope)})`;
}
