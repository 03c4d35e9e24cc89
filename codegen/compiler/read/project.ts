import { readFileSync, realpathSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { buildSync } from 'esbuild';
import { Node, Project, type SourceFile, type StringLiteral, ts, type VariableDeclaration } from 'ts-morph';
import type { Options } from '../options.ts';
import { FILE_NAMES, placeOf, Refusal, refuse } from '../refusal.ts';
import { forget, remembering } from './memory.ts';

const COMPILER_OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2023,
  lib: ['lib.es2023.d.ts'],
  types: [],
  module: ts.ModuleKind.Preserve,
  moduleDetection: ts.ModuleDetectionKind.Force,
  allowImportingTsExtensions: true,
  skipLibCheck: true,
  noEmit: true,
};

/** The only globals beyond the language that the runtime uses. Node and browsers both have them. */
const HOST_GLOBALS = `
  declare function structuredClone<T>(value: T): T;
  declare class TextEncoder {
    encode(text: string): Uint8Array;
    encodeInto(text: string, into: Uint8Array): { read: number; written: number };
  }
  declare class TextDecoder { constructor(label: string, options: object); decode(bytes: Uint8Array): string }
`;

/** The reader relies on what the type checker has proved, so nothing may silence it. */
const SILENCER = /\/[/*]+\s*@ts-(ignore|expect-error|nocheck)/g;

/** For each module, a function that runs it and gives its exports. */
type Loaders = Record<string, () => Record<string, unknown>>;

function fileNamedBy(name: StringLiteral): SourceFile | undefined {
  return name.getSymbol()?.getDeclarations().find(Node.isSourceFile);
}

const importsOf = remembering((file: SourceFile) => file.getImportStringLiterals().map(fileNamedBy));

/** A folder of TypeScript, parsed and ready to be type-checked or run. */
export class Sources {
  private paths = new Map<SourceFile, string>();
  private readonly runtimeFiles = new WeakMap<SourceFile, boolean>();
  private project!: Project;
  /** It remembers each file's errors, and finds them again only if the file or the types that it imports change. */
  private checked?: ts.SemanticDiagnosticsBuilderProgram;
  private loaders?: Loaders;

  /** If `willChange`, the first check takes longer, and that after the first `refresh` less long. */
  constructor(
    readonly options: Options,
    private readonly willChange = false,
  ) {
    this.refresh();
  }

  get files(): SourceFile[] {
    return [...this.paths.keys()];
  }

  /** Catches up with the disk. While no file comes or goes, only those that differ are parsed again. */
  refresh(): void {
    const { folder, folderName, listFiles } = this.options;
    const listed = listFiles().map((name) => ({
      name,
      path: name.replace(/\.ts$/, ''),
      text: readFileSync(join(folder, name), 'utf8').replace(/^\ufeff/, ''),
    }));
    if (!this.project || listed.map(({ path }) => path).join() !== [...this.paths.values()].join()) this.startAfresh();
    const fileOf = (name: string): SourceFile | undefined => this.project.getSourceFile(join(folder, name));
    const changed = listed.filter(({ name, text }) => fileOf(name)?.getFullText() !== text);
    const affected = new Set(changed.flatMap(({ name }) => fileOf(name) ?? []));
    for (const file of affected) for (const each of this.files) if (importsOf(each).includes(file)) affected.add(each);
    affected.forEach(forget);
    for (const { name, path, text } of changed) {
      const file = this.project.createSourceFile(join(folder, name), text, { overwrite: true });
      this.paths.set(file, path);
      FILE_NAMES.set(file, join(folderName, name).replaceAll(sep, '/'));
    }
    this.loaders = undefined;
  }

  /** The module that holds a node, such as `shop/till`; nothing if it is none of the sources. */
  pathOf(node: Node): string | undefined {
    return this.paths.get(node.getSourceFile());
  }

  isInRuntime(node: Node): boolean {
    const file = node.getSourceFile();
    // TypeScript's own declarations are not on the disk.
    const isRuntime =
      this.runtimeFiles.get(file) ??
      (!file.isDeclarationFile() && this.options.isRuntime(realpathSync(file.getFilePath())));
    this.runtimeFiles.set(file, isRuntime);
    return isRuntime;
  }

  fileAt(path: string): SourceFile {
    return this.project.getSourceFileOrThrow(join(this.options.folder, `${path}.ts`));
  }

  foreignImports(): Refusal[] {
    return this.files
      .flatMap((file) => file.getImportStringLiterals())
      .filter((name) => this.isForeign(name))
      .map((name) => new Refusal('import', placeOf(name)));
  }

  typeErrors(): Refusal[] {
    const program = this.project.getProgram().compilerObject;
    const checked = ts.createSemanticDiagnosticsBuilderProgram(program, ts.sys, this.checked);
    this.checked = checked;
    while (checked.getSemanticDiagnosticsOfNextAffectedFile());
    return this.files.flatMap((file) => [
      ...[
        ...checked.getSyntacticDiagnostics(file.compilerNode),
        ...checked.getSemanticDiagnostics(file.compilerNode),
      ].map(
        ({ start, messageText }) =>
          new Refusal('typescript', placeOf(file, start), ts.flattenDiagnosticMessageText(messageText, '\n')),
      ),
      ...[...file.getFullText().matchAll(SILENCER)].map(
        ({ index }) => new Refusal('typescript', placeOf(file, index), 'Type errors cannot be silenced'),
      ),
    ]);
  }

  /** Runs a module, once, and returns what it exports under a name. */
  exported(path: string, name: string): unknown {
    this.loaders ??= this.load();
    try {
      return this.loaders[path]()[name];
    } catch (error) {
      const file = this.fileAt(path);
      return refuse('load', file.getVariableDeclaration(name) ?? file, `Running this throws ${error}`);
    }
  }

  /** The value of an exported constant. It is not worked out again until its code changes. */
  readonly bakedValueOf = remembering((node: VariableDeclaration) =>
    this.exported(this.pathOf(node) ?? '', node.getName()),
  );

  /** Some code that stands in the folder, with all that it needs of what it imports, as one CommonJS script. */
  bundle(contents: string): string {
    const { outputFiles } = buildSync({
      stdin: { contents, resolveDir: this.options.folder },
      alias: this.options.aliases,
      tsconfigRaw: {},
      bundle: true,
      format: 'cjs',
      write: false,
      logLevel: 'silent',
    });
    return outputFiles[0].text;
  }

  private load(): Loaders {
    const loaders = [...this.paths.values()].map(
      (path) => `exports[${JSON.stringify(path)}] = () => require(${JSON.stringify(`./${path}.ts`)});`,
    );
    const exports = {};
    new Function('exports', this.bundle(loaders.join('\n')))(exports);
    return exports;
  }

  private startAfresh(): void {
    const { folder, aliases = {} } = this.options;
    const paths = Object.fromEntries(Object.entries(aliases).map(([alias, to]) => [`${alias}/*`, [`${to}/*`]]));
    this.project = new Project({ compilerOptions: { ...COMPILER_OPTIONS, paths } });
    this.project.createSourceFile(join(folder, '.host-globals.d.ts'), HOST_GLOBALS, { overwrite: true });
    this.paths = new Map();
    this.checked = undefined;
    // TypeScript notes the types that each file exports only from its second program on, so this one has no sources.
    if (this.willChange) this.typeErrors();
  }

  private isForeign(name: StringLiteral): boolean {
    const target = fileNamedBy(name);
    if (target) return !this.paths.has(target) && !this.isInRuntime(target);
    // If it is only missing from the folder, TypeScript says so better.
    const missing = resolve(name.getSourceFile().getDirectoryPath(), name.getLiteralValue());
    return !name.getLiteralValue().startsWith('.') || !missing.startsWith(this.options.folder + sep);
  }
}
