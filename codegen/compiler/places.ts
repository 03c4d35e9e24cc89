// Where an object lies, and what a string or a table points into.
import {
  bindingsOf,
  type Call,
  type Expression,
  isObject,
  operandsOf,
  type Path,
  partsOf,
  slotsOf,
  type Type,
  type Variable,
} from './model.ts';

export const ANY_ITEM = '[]';
/** Begins a step to something that may cease to exist: an optional's content, or a part of one kind of a union. */
export const MAY_END = '?';
/** The step from a parameter to whatever its strings point into, which only the caller knows. */
const LENT = '*';

const CONSTANT: Path = { root: 'constant', steps: [] };
const TEMPORARY: Path = { root: 'temporary', steps: [] };

export function isParameter(root: Path['root']): root is Variable & { role: 'parameter' | 'this' } {
  return typeof root !== 'string' && (root.role === 'parameter' || root.role === 'this');
}

export function isLentByCaller({ steps }: Path): boolean {
  return steps[0] === LENT;
}

/** Whether an expression names an object that already exists, rather than making a new one. */
export function isPlace(expression: Expression): boolean {
  switch (expression.kind) {
    case 'variable':
    case 'constant':
      return true;
    case 'member':
    case 'index':
      return expression.owner.type.kind === 'table' || expression.type.kind === 'view' || isPlace(expression.owner);
    case 'wrap':
    case 'unwrap':
      return isPlace(expression.operand);
    case 'conditional':
      return isPlace(expression.whenTrue) || isPlace(expression.whenFalse);
    case 'call':
      return expression.declaration.summary.places.length > 0;
    case 'builtin':
      return isObject(expression.type) && ['js::find', 'value_or'].includes(expression.name);
    default:
      return false;
  }
}

export function inside(paths: Path[], ...more: string[]): Path[] {
  return paths.map(({ root, steps }) => ({ root, steps: [...steps, ...more] }));
}

/** Variables may be given each other's values, so each is followed only once. */
function followed(variable: Variable, seen: Variable[], find: typeof pathsOf): Path[] {
  return seen.includes(variable) ? [] : variable.sources.flatMap((source) => find(source, [...seen, variable]));
}

function itemsOf(owner: Expression, seen: Variable[]): Path[] {
  return owner.type.kind === 'table' ? [CONSTANT] : inside(pathsOf(owner, seen), ANY_ITEM);
}

/** As `pathsOf`, but for an optional that owns its content this is the optional itself. */
export function slotsAt(expression: Expression, seen: Variable[] = []): Path[] {
  switch (expression.kind) {
    case 'variable': {
      const { variable } = expression;
      const isLocalName = variable.isReference && !isParameter(variable);
      return isLocalName ? followed(variable, seen, pathsOf) : [{ root: variable, steps: [] }];
    }
    case 'constant':
      return [CONSTANT];
    case 'member': {
      const { owner, name } = expression;
      const member = slotsOf(owner.type)?.find((each) => each.name === name);
      return inside(pathsOf(owner, seen), member?.onlyIn ? MAY_END + name : name);
    }
    case 'index':
      return itemsOf(expression.owner, seen);
    case 'wrap':
    case 'unwrap':
      return pathsOf(expression.operand, seen);
    case 'conditional':
      return [expression.whenTrue, expression.whenFalse].flatMap((branch) => pathsOf(branch, seen));
    case 'blank':
      return expression.type.kind === 'optional' ? [] : [TEMPORARY];
    case 'call':
      if (!isPlace(expression)) return [TEMPORARY];
      return expression.declaration.summary.places.flatMap((path) => forCaller(path, expression, seen));
    case 'builtin':
      if (!isPlace(expression)) return [TEMPORARY];
      if (expression.name === 'js::find') return itemsOf(expression.args[0], seen);
      return operandsOf(expression).flatMap((operand) => pathsOf(operand, seen));
    default:
      return [TEMPORARY];
  }
}

/** Every place at which the object that an expression gives may lie. */
export function pathsOf(expression: Expression, seen: Variable[] = []): Path[] {
  const { kind, type } = expression;
  const isOwner = kind === 'member' || kind === 'index' || (kind === 'variable' && !expression.variable.isReference);
  return type.kind === 'optional' && isOwner ? inside(slotsAt(expression, seen), MAY_END) : slotsAt(expression, seen);
}

/** A path of a function's summary, as its caller knows it. */
export function forCaller(path: Path, call: Call, seen: Variable[] = []): Path[] {
  if (typeof path.root === 'string') return [path];
  const argument = bindingsOf(call).find(([parameter]) => parameter === path.root)?.[1];
  if (!argument) return [];
  return isLentByCaller(path) ? lendersOf(argument, seen) : inside(pathsOf(argument, seen), ...path.steps);
}

function mayBorrow(type: Type): boolean {
  return partsOf(type).some(({ kind }) => kind === 'string' || kind === 'table');
}

/** The texts and arrays that the strings and tables in a value may point into. Literals and constants have none. */
export function lendersOf(value: Expression, seen: Variable[] = []): Path[] {
  if (!mayBorrow(value.type)) return [];
  const ofOperands = (): Path[] => operandsOf(value).flatMap((operand) => lendersOf(operand, seen));
  const lasting = (paths: Path[]): Path[] => paths.filter(({ root }) => root !== 'constant');
  switch (value.kind) {
    case 'variable': {
      const own = followed(value.variable, seen, lendersOf);
      return isParameter(value.variable) ? [{ root: value.variable, steps: [LENT] }, ...own] : own;
    }
    case 'index':
      return lendersOf(value.owner.kind === 'lend' ? value.owner.operand : value.owner, seen);
    case 'call':
      return lasting(value.declaration.summary.lenders.flatMap((path) => forCaller(path, value, seen)));
    case 'lend':
    case 'predicateCall': {
      const objects = operandsOf(value).filter(({ type }) => isObject(type));
      return [...lasting(objects.flatMap((object) => pathsOf(object, seen))), ...ofOperands()];
    }
    default:
      return ofOperands();
  }
}

/** Whether what lies at `inner` is what lies at `outer`, or a part of it. */
export function covers(outer: Path, inner: Path): boolean {
  const isNamed = typeof outer.root !== 'string';
  return isNamed && outer.root === inner.root && outer.steps.every((step, index) => step === inner.steps[index]);
}
