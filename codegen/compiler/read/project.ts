import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { type Node, Project, type SourceFile, ts } from 'ts-morph';
import { sourcesOf } from '../../sources.ts';
import { placeOf, Refusal, refuse } from '../refusal.ts';

/** The only globals beyond the language that shared/runtime uses. Node and browsers both have them. */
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

/** shared/, parsed and ready to be type-checked or run. */
export class SharedSources {
  readonly files: SourceFile[];
  private readonly project: Project;
  private readonly folder: string;
  private loaders?: Loaders;

  constructor(root: string) {
    this.folder = `${resolve(root, 'shared').replaceAll('\\', '/')}/`;
    this.project = new Project({
      compilerOptions: {
        strict: true,
        target: ts.ScriptTarget.ES2023,
        lib: ['lib.es2023.d.ts'],
        types: [],
        module: ts.ModuleKind.Preserve,
        allowImportingTsExtensions: true,
        noEmit: true,
      },
    });
    this.project.createSourceFile(join(root, 'host-globals.d.ts'), HOST_GLOBALS, { overwrite: true });
    this.files = sourcesOf(root).map((path) => this.project.addSourceFileAtPath(join(root, path)));
  }

  /** The module that holds a node, such as `pet/advance`; nothing if it lies outside shared/. */
  pathOf(node: Node): string | undefined {
    const path = node.getSourceFile().getFilePath();
    return path.startsWith(this.folder) ? path.slice(this.folder.length).replace(/\.ts$/, '') : undefined;
  }

  fileAt(path: string): SourceFile {
    return this.project.getSourceFileOrThrow(`${this.folder}${path}.ts`);
  }

  foreignImports(): Refusal[] {
    const isShared = (from: SourceFile, name: string): boolean =>
      name.startsWith('.') && resolve(from.getDirectoryPath(), name).replaceAll('\\', '/').startsWith(this.folder);
    return this.files
      .flatMap((file) => file.getImportStringLiterals())
      .filter((name) => !isShared(name.getSourceFile(), name.getLiteralValue()))
      .map((name) => new Refusal('import', placeOf(name)));
  }

  typeErrors(): Refusal[] {
    const program = this.project.getProgram().compilerObject;
    return this.files.flatMap((file) => [
      ...[
        ...program.getSyntacticDiagnostics(file.compilerNode),
        ...program.getSemanticDiagnostics(file.compilerNode),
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
    this.loaders ??= this.bundle();
    try {
      return this.loaders[path]()[name];
    } catch (error) {
      const file = this.fileAt(path);
      return refuse('load', file.getVariableDeclaration(name) ?? file, `Running this throws ${error}`);
    }
  }

  private bundle(): Loaders {
    const contents = this.files
      .map((file) => this.pathOf(file))
      .map((path) => `exports[${JSON.stringify(path)}] = () => require(${JSON.stringify(`./${path}.ts`)});`)
      .join('\n');
    const { outputFiles } = buildSync({
      stdin: { contents, resolveDir: this.folder },
      bundle: true,
      format: 'cjs',
      write: false,
      logLevel: 'silent',
    });
    const exports = {};
    new Function('exports', outputFiles[0].text)(exports);
    return exports;
  }
}
