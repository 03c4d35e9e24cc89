// Works out all that a function changes, itself or through the functions that it calls.
import type { Node } from 'ts-morph';
import { bindingsOf, type Expression, isObject, operandsOf, type Variable, type Write } from '../model.ts';
import { ANY_ITEM, forCaller, inside, isParameter, isPlace, pathsOf, slotsAt } from '../places.ts';
import { refuse } from '../refusal.ts';
import type { Effects } from './effects.ts';

export type PlacedWrite = Write & { node: Node };

/** The objects that a place is a part of, or a name for. */
function holdersOf(place: Expression): Expression[] {
  if (place.kind === 'variable') return place.variable.isReference ? place.variable.sources : [];
  if (place.kind !== 'call') return operandsOf(place).filter(({ type }) => isObject(type) || type.kind === 'optional');
  const roots = place.declaration.summary.places.map(({ root }) => root);
  return bindingsOf(place).flatMap(([parameter, argument]) => (roots.includes(parameter) ? [argument] : []));
}

function markChanged(place: Expression, seen: Set<Variable>): void {
  if (place.kind === 'variable') {
    if (seen.has(place.variable)) return;
    seen.add(place.variable);
    place.variable.isChanged = true;
    if (isParameter(place.variable)) return;
  }
  if (place.kind === 'call' && isPlace(place)) place.isChanged = true;
  for (const holder of holdersOf(place)) markChanged(holder, seen);
}

function change(place: Expression, node: Node): void {
  const roots = pathsOf(place).map(({ root }) => root);
  if (roots.includes('constant')) refuse('constant', node);
  if (roots.includes('temporary')) refuse('temporary', node);
  markChanged(place, new Set());
}

/** Marks the variables that are changed, and returns the writes to whole objects. */
export function findChanges(effects: Effects): PlacedWrite[] {
  const own = effects.changes.flatMap(({ target, change: how, node }) => {
    // A `let` may be set to `undefined` before it is known to be a reference.
    if (how === 'rebind' && target.kind === 'variable' && target.variable.isReference) return [];
    change(target, node);
    if (how === 'part') return [];
    const paths = how === 'items' ? inside(pathsOf(target), ANY_ITEM) : slotsAt(target);
    return paths.map((path) => ({ path, rebinds: how === 'rebind', node }));
  });
  const called = effects.calls.flatMap(({ call, node, nodes }) => {
    for (const [index, [parameter, argument]] of bindingsOf(call).entries())
      if (parameter.isReference && parameter.isChanged) change(argument, nodes[index]);
    return call.declaration.summary.writes.flatMap(({ path, rebinds }) =>
      forCaller(path, call).map((each) => ({ path: each, rebinds, node })),
    );
  });
  return [...own, ...called];
}
