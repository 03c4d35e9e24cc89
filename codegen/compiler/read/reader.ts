import { type ClassDeclaration, Node, type SourceFile } from 'ts-morph';
import { cppNameOf } from '../cpp/names.ts';
import { type Declaration, type Expression, type Module, partsOf, type Struct, type Variable } from '../model.ts';
import { fileNameOf, Refusal, refuse } from '../refusal.ts';
import { commentOnFile } from './comments.ts';
import { codeOfFunction, readDeclaration, topLevelNodes } from './declarations.ts';
import { Effects } from './effects.ts';
import { remembering } from './memory.ts';
import type { Sources } from './project.ts';

/** Where a name was declared, through any imports. */
export const originOf = remembering((name: Node): Node | undefined => {
  const symbol = name.getSymbol();
  return (symbol?.getAliasedSymbol() ?? symbol)?.getDeclarations()[0];
});

/**
 * Reads the sources into the model. A declaration is read when it is first used, so what a function changes is known before
 * any call to it is read, and each module lists its declarations in an order that C++ accepts.
 */
export class Reader {
  readonly variables = new Map<Node, Variable>();
  readonly classes = new Map<Struct, ClassDeclaration>();
  readonly shapes: Struct[] = [];
  /** What is to be read in place of a node, inside an optional chain. */
  readonly standIns = new Map<Node, Expression>();
  /** These two belong to the declaration that is being read. */
  effects = new Effects();
  self?: Variable;
  private usesClass = false;
  private readonly usersOfClasses = new Set<Declaration>();
  private readonly modules = new Map<SourceFile, Module>();
  private readonly outcomes = new Map<Node, Declaration | Refusal | 'reading'>();
  private readonly cppNames = new Map<string, Declaration>();

  constructor(readonly sources: Sources) {}

  readAll(files = this.sources.files): { modules: Module[]; refusals: Refusal[] } {
    const refusals = new Set<Refusal>();
    for (const node of importsFirst(files).flatMap(topLevelNodes)) {
      if (!this.isCompiled(node)) continue;
      const outcome = this.outcomes.get(node) ?? this.read(node);
      if (outcome instanceof Refusal) refusals.add(outcome);
    }
    const modules = [...this.modules.values()].filter((module) => module.declarations.length > 0);
    // A class names the types and constants of all its methods, so whatever needs no class goes before the first.
    const rankOf = (declaration: Declaration): number => Number(this.usersOfClasses.has(declaration));
    for (const { declarations } of modules)
      if (declarations.some((each) => each.kind === 'struct' && each.methods))
        declarations.sort((a, b) => rankOf(a) - rankOf(b));
    return { modules: modules.sort((a, b) => (a.path < b.path ? -1 : 1)), refusals: [...refusals] };
  }

  isCompiled(node: Node): boolean {
    const { sources } = this;
    return sources.pathOf(node) !== undefined && !sources.isInRuntime(node) && !sources.options.leavesOut?.(node, this);
  }

  /** The name under which the runtime exports what `name` refers to, if it does. */
  runtimeName(name: Node): string | undefined {
    const origin = originOf(name);
    return origin && this.sources.isInRuntime(origin) ? origin.getSymbol()?.getName() : undefined;
  }

  /** Whether a constant's value is a call of this function of the runtime. */
  isMadeBy(node: Node, name: string): boolean {
    const value = Node.isVariableDeclaration(node) ? node.getInitializer() : undefined;
    return Node.isCallExpression(value) && this.runtimeName(value.getExpression()) === name;
  }

  /** Whether a name is one of JavaScript's own, such as `Math.min`. */
  isBuiltIn(name: Node): boolean {
    const origin = originOf(name);
    return origin !== undefined && this.sources.pathOf(origin) === undefined && !this.sources.isInRuntime(origin);
  }

  isFunction(origin: Node | undefined): boolean {
    return codeOfFunction(origin) !== undefined;
  }

  /** Whether a node runs with the program, rather than being a part of a constant. */
  isInsideCode(node: Node): boolean {
    const isCode = (each: Node): boolean =>
      Node.isFunctionDeclaration(each) || Node.isArrowFunction(each) || Node.isClassDeclaration(each);
    return node.getFirstAncestor(isCode) !== undefined;
  }

  /** Whether the class that is being read has a member of this name. */
  isMember(name: string): boolean {
    const owner = this.self?.type.kind === 'struct' ? this.classes.get(this.self.type.declaration) : undefined;
    return owner?.getInstanceMember(name) !== undefined;
  }

  /** The declaration that a name refers to. */
  resolve(name: Node, origin = originOf(name)): Declaration {
    if (!origin || !this.isCompiled(origin)) refuse('library', name);
    if (Node.isSourceFile(origin)) refuse('syntax', name, 'A module cannot be imported as a whole');
    if (this.isInsideCode(origin)) refuse('syntax', name, 'This is used before it has a value');
    return this.declarationOf(origin, name);
  }

  declarationOf(node: Node, user: Node): Declaration {
    const outcome = this.outcomes.get(node) ?? this.read(node);
    if (outcome === 'reading') refuse('recursion', user);
    if (outcome instanceof Refusal) throw outcome;
    this.usesClass ||= this.usersOfClasses.has(outcome);
    const module = this.moduleOf(user);
    if (outcome.module !== module && !module.uses.has(outcome.module)) {
      if (reaches(outcome.module, module)) refuse('cycle', user);
      module.uses.add(outcome.module);
    }
    return outcome;
  }

  moduleOf(node: Node): Module {
    const file = node.getSourceFile();
    const path = this.sources.pathOf(file) ?? '';
    const module = this.modules.get(file) ?? {
      path,
      file: fileNameOf(file),
      header: this.sources.options.headerOf(path),
      namespace: this.sources.options.namespace,
      comment: commentOnFile(file),
      declarations: [],
      uses: new Set(),
    };
    this.modules.set(file, module);
    return module;
  }

  /** Puts a finished declaration in its module. */
  add<D extends Declaration>(declaration: D, node: Node): D {
    const at = Node.hasName(node) ? node.getNameNode() : node;
    const name = cppNameOf(declaration);
    const rival = this.cppNames.get(name);
    if (rival) refuse('name', at, `\`${name}\` is already the C++ name of \`${rival.name}\` in ${rival.module.file}`);
    if (this.sources.options.reservedNames?.includes(name))
      refuse('name', at, `\`${name}\` is already a name in the generated C++`);
    this.cppNames.set(name, declaration);
    declaration.module.declarations.push(declaration);
    if (this.needsClass(declaration)) this.usersOfClasses.add(declaration);
    return declaration;
  }

  /** A shape or an enum can be made while a method is read, and then be used by code that needs no class. */
  private needsClass(declaration: Declaration): boolean {
    if (declaration.kind === 'enum') return false;
    if (declaration.kind !== 'struct') return this.usesClass;
    const parts = declaration.members.flatMap(({ type }) => partsOf(type));
    const holdsOne = parts.some((part) => part.kind === 'struct' && this.usersOfClasses.has(part.declaration));
    return holdsOne || declaration.methods !== undefined;
  }

  private read(node: Node): Declaration | Refusal {
    this.outcomes.set(node, 'reading');
    const { effects, self, usesClass } = this;
    Object.assign(this, { effects: new Effects(), self: undefined, usesClass: false });
    let outcome: Declaration | Refusal;
    try {
      outcome = readDeclaration(node, this);
      if (outcome.kind === 'function' && outcome.method) this.usersOfClasses.add(outcome);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      outcome = error;
    }
    Object.assign(this, { effects, self, usesClass });
    this.outcomes.set(node, outcome);
    return outcome;
  }
}

/** Read in this order, a module keeps its own order of declarations, and not that in which others use them. */
function importsFirst(files: SourceFile[]): SourceFile[] {
  const waiting = new Set(files);
  const withImports = (file: SourceFile): SourceFile[] =>
    waiting.delete(file) ? [...file.getReferencedSourceFiles().flatMap(withImports), file] : [];
  return files.flatMap(withImports);
}

function reaches(from: Module, goal: Module): boolean {
  return from === goal || [...from.uses].some((next) => reaches(next, goal));
}
