import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { type Node, Project, type SourceFile, ts } from 'ts-morph';
import { placeOf, Refusal } from '../refusal.ts';
import { sourcesOf } from '../sources.ts';

/** The only globals beyond the language that shared/runtime uses. Node and browsers both have them. */
const HOST_GLOBALS = `
  declare function structuredClone<T>(value: T): T;
  declare class TextEncoder { encodeInto(text: string, into: Uint8Array): { read: number; written: number } }
  declare class TextDecoder { constructor(label: string, options: object); decode(bytes: Uint8Array): string }
`;

/** shared/, parsed and ready to be type-checked or run. */
export class SharedSources {
  readonly files: SourceFile[];
  private readonly project: Project;
  private readonly folder: string;
  private loaded?: Record<string, Record<string, unknown>>;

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
    return this.files.flatMap((file) =>
      [...program.getSyntacticDiagnostics(file.compilerNode), ...program.getSemanticDiagnostics(file.compilerNode)].map(
        ({ start, messageText }) =>
          new Refusal('typescript', placeOf(file, start), ts.flattenDiagnosticMessageText(messageText, '\n')),
      ),
    );
  }

  /** Runs shared/, once, and returns what a module exports under a name. */
  exported(path: string, name: string): unknown {
    this.loaded ??= this.load();
    return this.loaded[path][name];
  }

  private load(): Record<string, Record<string, unknown>> {
    const paths = this.files.map((file) => JSON.stringify(this.pathOf(file)));
    const contents = paths
      .map((path) => `exports[${path}] = require(${path.replace(/^"(.*)"$/, '"./$1.ts"')});`)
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
