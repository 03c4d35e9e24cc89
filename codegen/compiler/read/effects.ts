// Who owns an object and who changes it: the questions on which the two languages could disagree.
import type { Node } from 'ts-morph';
import { type Expression, isObject, operandsOf, partsOf, type Struct, type Type } from '../model.ts';
import { refuse } from '../refusal.ts';

/** Whether an expression names something that already exists, rather than making a new value. */
export function isPlace(expression: Expression): boolean {
  switch (expression.kind) {
    case 'variable':
    case 'constant':
      return true;
    case 'member':
    case 'index':
      return expression.owner.type.kind === 'table' || expression.type.kind === 'view' || isPlace(expression.owner);
    case 'parentheses':
      return isPlace(expression.operand);
    case 'conditional':
      return isPlace(expression.whenTrue);
    default:
      return false;
  }
}

/** Records that a place is changed, and so is everything that it is a part of or a name for. */
export function markChanged(place: Expression, node: Node): void {
  switch (place.kind) {
    case 'variable':
      place.variable.isChanged = true;
      if (place.variable.isReference && place.variable.target) markChanged(place.variable.target, node);
      return;
    case 'member':
    case 'index':
      if (place.owner.type.kind === 'table') refuse('constant', node);
      markChanged(place.owner, node);
      return;
    case 'parentheses':
    case 'unwrap':
      markChanged(place.operand, node);
      return;
    case 'conditional':
      markChanged(place.whenTrue, node);
      markChanged(place.whenFalse, node);
      return;
    default:
      refuse(place.kind === 'constant' ? 'constant' : 'temporary', node);
  }
}

export function changesSomething(expression: Expression): boolean {
  if (expression.kind === 'builtin' && expression.changesOwner) return true;
  if (
    expression.kind === 'call' &&
    expression.declaration.parameters.some((each) => each.isReference && each.isChanged)
  ) {
    return true;
  }
  return operandsOf(expression).some(changesSomething);
}

/**
 * Whether a change to some object could change what this evaluates to. Naming an object does not look inside it, but
 * naming an item of a list looks at the list's length.
 */
function looksInsideObjects(expression: Expression): boolean {
  const operands = operandsOf(expression);
  const isInList = expression.kind === 'index' && expression.owner.type.kind === 'list';
  const onlyNames = isObject(expression.type) && isPlace(expression) && !isInList;
  return (!onlyNames && operands.some(isChangeable)) || operands.some(looksInsideObjects);
}

function isChangeable(expression: Expression): boolean {
  if (expression.kind === 'member' || expression.kind === 'index') return isChangeable(expression.owner);
  return isObject(expression.type) && expression.kind !== 'constant';
}

/** For operands that C++ may evaluate in any order: one that changes something must be the only one that could notice. */
export function checkAnyOrder(operands: Expression[], node: Node): void {
  const changer = operands.find(changesSomething);
  const couldNotice = (other: Expression): boolean => other !== changer && looksInsideObjects(other);
  if (changer && operands.some(couldNotice)) refuse('order', node);
}

/** A value that is about to be kept must be new. Constants may be shared among constants, since none can change. */
export function checkNotShared(value: Expression, node: Node, amongConstants: boolean): void {
  if (isObject(value.type) && isPlace(value) && !amongConstants) refuse('alias', node);
}

/** The tagged unions that must keep their kind for a place to exist. */
function unionsAround(place: Expression): Struct[] {
  if (place.kind === 'variable') return place.variable.target ? unionsAround(place.variable.target) : [];
  if (!isPlace(place)) return [];
  const outer = operandsOf(place)
    .filter(({ type }) => isObject(type))
    .flatMap(unionsAround);
  if (place.kind !== 'member' || place.owner.type.kind !== 'struct') return outer;
  const owner = place.owner.type.declaration;
  return owner.members.some(({ name, onlyIn }) => name === place.name && onlyIn) ? [owner, ...outer] : outer;
}

/** When a union changes its kind, TypeScript leaves a name for one of its old parts alone, and C++ wipes it. */
export function checkKeepsKind(named: Expression, changed: Type[], node: Node): void {
  const unions = unionsAround(named);
  const isAtRisk = (part: Type): boolean => part.kind === 'struct' && unions.includes(part.declaration);
  if (unions.length > 0 && changed.flatMap(partsOf).some(isAtRisk)) refuse('kind', node);
}

export function checkCopyable(type: Type, node: Node): void {
  const isBorrowed = (part: Type): boolean =>
    part.kind === 'view' || (part.kind === 'table' && part.item.kind === 'int' && part.item.storage !== undefined);
  if (partsOf(type).some(isBorrowed)) refuse('borrowed', node);
}

/** Whether C++ can work it out as it compiles. */
export function isConstantExpression(expression: Expression): boolean {
  const runs = expression.kind === 'call' || expression.kind === 'predicateCall';
  return !runs && operandsOf(expression).every(isConstantExpression);
}
