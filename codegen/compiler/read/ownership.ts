// Refuses a function in which a name could outlive what it stands for, or mean another thing in each language.
import { Node } from 'ts-morph';
import {
  bindingsOf,
  type Expression,
  isObject,
  type Path,
  partsOf,
  type Summary,
  type Type,
  type Variable,
  variableOf,
  type Watch,
  type Write,
} from '../model.ts';
import { covers, forCaller, isLentByCaller, isParameter, isPlace, lendersOf, MAY_END, pathsOf } from '../places.ts';
import { refuse } from '../refusal.ts';
import { findChanges, type PlacedWrite } from './changes.ts';
import type { Declared, Effects } from './effects.ts';

/** A value that is about to be kept must be new. Constants may be shared among constants, since none can change. */
export function checkNotShared(value: Expression, node: Node, amongConstants: boolean): void {
  if (isObject(value.type) && isPlace(value) && !amongConstants) refuse('alias', node);
}

export function checkCopyable(type: Type, node: Node): void {
  const isBorrowed = (part: Type): boolean =>
    part.kind === 'view' || (part.kind === 'table' && part.item.kind === 'int' && part.item.storage !== undefined);
  if (partsOf(type).some(isBorrowed)) refuse('borrowed', node, 'A typed array that is not `Sized` cannot be copied');
}

function watchesOfPlace(path: Path): Watch[] {
  const before = (index: number): Path => ({ root: path.root, steps: path.steps.slice(0, index) });
  const wholes = path.steps.flatMap((step, index) => (step.startsWith(MAY_END) ? [before(index)] : []));
  return [...wholes.map((whole): Watch => ({ path: whole, rule: 'kind' })), { path, rule: 'rebound' }];
}

/** What must be left alone for as long as a value, or a reference to it, is in use. */
function watchesOf(value: Expression, isReference: boolean): Watch[] {
  const loans = lendersOf(value).filter((path) => !isLentByCaller(path));
  return [
    ...(isReference ? pathsOf(value).flatMap(watchesOfPlace) : []),
    ...loans.map((path): Watch => ({ path, rule: 'borrowed' })),
  ];
}

function upsets(write: Write, watch: Watch): boolean {
  return (write.rebinds || watch.rule !== 'rebound') && covers(write.path, watch.path);
}

const isWithin = (node: Node, outer: Node): boolean => outer.containsRange(node.getPos(), node.getEnd());
const statementOf = (node: Node): Node | undefined => node.getFirstAncestor(Node.isStatement);

/** Whether the variable may be used after the write, without being declared again in between. */
function isUsedAfter({ from, uses }: Declared, write: Node): boolean {
  if (write.getStart() < from) return false;
  const loops = write
    .getAncestors()
    .filter(
      (loop) =>
        (Node.isForStatement(loop) || Node.isForOfStatement(loop) || Node.isWhileStatement(loop)) &&
        loop.getStatement().getStart() >= from,
    );
  const follows = (use: Node): boolean => use.getStart() >= write.getEnd() || statementOf(use) === statementOf(write);
  return uses.some((use) => loops.some((loop) => isWithin(use, loop)) || (!isWithin(use, write) && follows(use)));
}

function checkVariables(effects: Effects, writes: PlacedWrite[]): Watch[] {
  return [...effects.variables].flatMap(([variable, declared]) => {
    const watches = watchesOf(variableOf(variable), variable.isReference);
    const upset = watches.find((watch) =>
      writes.some((each) => upsets(each, watch) && isUsedAfter(declared, each.node)),
    );
    if (upset) refuse(upset.rule, declared.node);
    return watches;
  });
}

/** A function takes its parameters for separate objects, so it is the caller who must know if they are not. */
function checkCall({ call, nodes }: Effects['calls'][number]): Watch[] {
  const { writes, watches } = call.declaration.summary;
  const ours = <T extends { path: Path }>(each: T): T[] =>
    forCaller(each.path, call).map((path) => ({ ...each, path }));
  return bindingsOf(call).flatMap(([parameter, argument], index) => {
    const given = watchesOf(argument, parameter.isReference && !parameter.isProperty);
    const inner = watches.filter(({ path }) => path.root === parameter).flatMap(ours);
    for (const write of writes) {
      const exposed = write.path.root === parameter ? given : [...given, ...inner];
      const upset = exposed.find((watch) => ours(write).some((each) => upsets(each, watch)));
      if (upset) refuse(upset.rule, nodes[index]);
    }
    return [...given, ...inner];
  });
}

/** Returns the parameters whose strings are stored where they outlive the call. */
function checkStores(effects: Effects): Set<Variable> {
  const kept = new Set<Variable>();
  const keepForEver = (value: Expression, node: Node): void => {
    for (const lender of lendersOf(value)) {
      if (isParameter(lender.root) && isLentByCaller(lender)) kept.add(lender.root);
      else refuse('borrowed', node);
    }
  };
  const birthOf = (variable: Variable): number =>
    isParameter(variable) ? 0 : (effects.variables.get(variable)?.from ?? 0);
  const outlives = ({ root }: Path, variable: Variable): boolean =>
    root === 'constant' || (root !== 'temporary' && birthOf(root) <= birthOf(variable));

  for (const { target, value, node } of effects.stores) {
    if (target.kind === 'variable' && target.variable.isReference && target.variable.sources.includes(value)) {
      if (!pathsOf(value).every((path) => outlives(path, target.variable))) refuse('temporary', node);
      continue;
    }
    for (const { root } of pathsOf(target)) {
      if (typeof root === 'string' || root.isReference) keepForEver(value, node);
      else if (!lendersOf(value).every((lender) => outlives(lender, root))) refuse('borrowed', node);
    }
  }
  for (const { call, nodes } of effects.calls) {
    for (const [index, [parameter, argument]] of bindingsOf(call).entries())
      if (call.declaration.summary.kept.has(parameter)) keepForEver(argument, nodes[index]);
  }
  return kept;
}

/** Tells each variable that owns an object of the values that are stored in it, under whatever name. */
export function shareOutStores(effects: Effects): void {
  for (const { target, value } of effects.stores) {
    if (target.kind === 'variable' && target.variable.sources.includes(value)) continue;
    for (const { root } of pathsOf(target)) if (typeof root !== 'string' && !root.isReference) root.sources.push(value);
  }
}

/** Those that concern a caller, each once. */
export function forSummary<T>(all: T[], pathOf: (each: T) => Path, detailOf: (each: T) => unknown = () => ''): T[] {
  const keyed = all.flatMap((each): [string, T][] => {
    const { root, steps } = pathOf(each);
    if (root !== 'constant' && !isParameter(root)) return [];
    return [[[root === 'constant' ? '' : root.name, detailOf(each), ...steps].join(' '), each]];
  });
  return [...new Map(keyed).values()];
}

export function checkOwnership(effects: Effects): Pick<Summary, 'writes' | 'watches' | 'kept'> {
  const writes = findChanges(effects);
  const kept = checkStores(effects);
  const watches = [...checkVariables(effects, writes), ...effects.calls.flatMap(checkCall)];
  return {
    writes: forSummary(
      writes,
      ({ path }) => path,
      ({ rebinds }) => rebinds,
    ),
    watches: forSummary(
      watches,
      ({ path }) => path,
      ({ rule }) => rule,
    ),
    kept,
  };
}
