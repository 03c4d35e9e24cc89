import { Node, type SourceFile } from 'ts-morph';
import { MEMBERS_HEADER } from '../../probe/members.ts';
import { headerPathOf } from '../cpp/header.ts';
import { cppNameOf } from '../cpp/names.ts';
import type { Declaration, Module, Variable } from '../model.ts';
import { Refusal, refuse } from '../refusal.ts';
import { commentOnFile } from './comments.ts';
import { isBaked, readDeclaration, topLevelNodes } from './declarations.ts';
import type { SharedSources } from './project.ts';

/** Where a name was declared, through any imports. */
export function originOf(name: Node): Node | undefined {
  const symbol = name.getSymbol();
  return (symbol?.getAliasedSymbol() ?? symbol)?.getDeclarations()[0];
}

/**
 * Reads shared/ into the model. A declaration is read when it is first used, so what a function changes is known before
 * any call to it is read, and each module lists its declarations in an order that C++ accepts.
 */
export class Reader {
  readonly variables = new Map<Node, Variable>();
  private readonly modules = new Map<SourceFile, Module>();
  private readonly outcomes = new Map<Node, Declaration | Refusal | 'reading'>();
  private readonly cppNames = new Map<string, Declaration>();
  private readonly headers = new Set([MEMBERS_HEADER]);

  constructor(readonly sources: SharedSources) {}

  readAll(): { modules: Module[]; refusals: Refusal[] } {
    const refusals = new Set<Refusal>();
    for (const node of this.sources.files.flatMap(topLevelNodes)) {
      if (!this.isCompiled(node)) continue;
      const outcome = this.outcomes.get(node) ?? this.read(node);
      if (outcome instanceof Refusal) refusals.add(outcome);
    }
    const modules = [...this.modules.values()].filter((module) => module.declarations.length > 0);
    return { modules: modules.sort((a, b) => (a.path < b.path ? -1 : 1)), refusals: [...refusals] };
  }

  /** The runtime is written by hand in both languages, characters are data, and codegen/messages reads its own table. */
  isCompiled(node: Node): boolean {
    const path = this.sources.pathOf(node);
    if (path === undefined || path.startsWith('runtime/')) return false;
    if (this.isMadeBy(node, 'messageTable')) return false;
    return !path.startsWith('characters/') || isBaked(node);
  }

  /** The name under which shared/runtime exports what `name` refers to, if it does. */
  runtimeName(name: Node): string | undefined {
    const origin = originOf(name);
    return origin && this.sources.pathOf(origin)?.startsWith('runtime/') ? origin.getSymbol()?.getName() : undefined;
  }

  /** Whether a constant's value is a call of this function of shared/runtime. */
  isMadeBy(node: Node, name: string): boolean {
    const value = Node.isVariableDeclaration(node) ? node.getInitializer() : undefined;
    return Node.isCallExpression(value) && this.runtimeName(value.getExpression()) === name;
  }

  /** Whether a name is one of JavaScript's own, such as `Math.min`. */
  isBuiltIn(name: Node): boolean {
    const origin = originOf(name);
    return origin !== undefined && this.sources.pathOf(origin) === undefined;
  }

  /** The declaration that a name refers to. */
  resolve(name: Node, origin = originOf(name)): Declaration {
    if (!origin || !this.isCompiled(origin)) refuse('library', name);
    if (Node.isSourceFile(origin)) refuse('syntax', name, 'A module cannot be imported as a whole');
    return this.declarationOf(origin, name);
  }

  declarationOf(node: Node, user: Node): Declaration {
    const outcome = this.outcomes.get(node) ?? this.read(node);
    if (outcome === 'reading') refuse('recursion', user);
    if (outcome instanceof Refusal) throw outcome;
    const module = this.moduleOf(user);
    if (outcome.module !== module && !module.uses.has(outcome.module)) {
      if (reaches(outcome.module, module)) refuse('cycle', user);
      module.uses.add(outcome.module);
    }
    return outcome;
  }

  moduleOf(node: Node): Module {
    const file = node.getSourceFile();
    const module = this.modules.get(file) ?? {
      path: this.sources.pathOf(file) ?? '',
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
    if (rival)
      refuse('name', at, `\`${name}\` is already the C++ name of \`${rival.name}\` in shared/${rival.module.path}.ts`);
    const header = headerPathOf(declaration.module);
    const isFirst = declaration.module.declarations.length === 0;
    if (isFirst && this.headers.has(header)) refuse('name', at, `This module's header would replace ${header}`);
    this.headers.add(header);
    this.cppNames.set(name, declaration);
    declaration.module.declarations.push(declaration);
    return declaration;
  }

  private read(node: Node): Declaration | Refusal {
    this.outcomes.set(node, 'reading');
    let outcome: Declaration | Refusal;
    try {
      outcome = readDeclaration(node, this);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      outcome = error;
    }
    this.outcomes.set(node, outcome);
    return outcome;
  }
}

function reaches(from: Module, goal: Module): boolean {
  return from === goal || [...from.uses].some((next) => reaches(next, goal));
}
