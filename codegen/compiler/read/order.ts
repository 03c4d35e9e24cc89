// C++ may evaluate operands in another order than TypeScript, so none may notice what another does.
import type { Node } from 'ts-morph';
import { bindingsOf, type Expression, isObject, operandsOf, subexpressionsOf } from '../model.ts';
import { isPlace } from '../places.ts';
import { refuse } from '../refusal.ts';

function isChange(expression: Expression): boolean {
  if (expression.kind === 'builtin') return expression.changesOwner;
  return expression.kind === 'call' && bindingsOf(expression).some(([each]) => each.isReference && each.isChanged);
}

export function changesSomething(expression: Expression): boolean {
  return subexpressionsOf(expression).some(isChange);
}

/** Whether it may put another object in a place, or take one away. */
function replacesSomething(expression: Expression): boolean {
  return subexpressionsOf(expression).some(
    (each) => each.kind === 'call' && each.declaration.summary.writes.length > 0,
  );
}

function isChangeable(expression: Expression): boolean {
  if (expression.kind === 'member' || expression.kind === 'index') return isChangeable(expression.owner);
  if (expression.kind === 'variable' && expression.variable.shows) return false;
  if (expression.kind === 'lambda') return true;
  // A table of narrow integers may show an array that changes.
  const { type } = expression;
  const isLent = type.kind === 'table' && type.item.kind === 'int' && type.item.storage !== undefined;
  return (isObject(type) || isLent) && expression.kind !== 'constant';
}

/**
 * Whether a change to some object could change what this evaluates to. Naming an object does not look inside it, unless
 * objects are replaced. But naming an item of a list looks at the list's length.
 */
function looksInsideObjects(expression: Expression, areReplaced: boolean): boolean {
  return subexpressionsOf(expression).some((each) => {
    const isStep = each.kind === 'member' || (each.kind === 'index' && each.owner.type.kind !== 'list');
    const onlyNames = !areReplaced && (isStep || each.kind === 'conditional') && isObject(each.type) && isPlace(each);
    return !onlyNames && operandsOf(each).some(isChangeable);
  });
}

/** Of operands that C++ may evaluate in any order, one that changes something must be the only one that could notice. */
export function checkAnyOrder(operands: Expression[], node: Node): void {
  const changer = operands.find(changesSomething);
  if (!changer) return;
  const areReplaced = replacesSomething(changer);
  if (operands.some((other) => other !== changer && looksInsideObjects(other, areReplaced))) refuse('order', node);
}
