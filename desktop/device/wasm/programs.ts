// The firmware as WebAssembly, cached by the content of its sources.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, sep } from 'node:path';
import { replaceFile } from '../../base/store/replace-file.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';
import { COMPILE, LINK, type Optimisation } from './flags.ts';

const COMMON = ['generated/', 'runtime/'];

/** What each program is made of, under firmware/. */
const PARTS = {
  simulator: [...COMMON, 'app/', 'boards/flash_image', 'boards/simulator/'],
  probe: [...COMMON, 'probe/flatten', 'probe/pictures', 'probe/probe', 'probe/wasm_main'],
};

export type Program = keyof typeof PARTS;
export const PROGRAMS = Object.keys(PARTS) as Program[];

function sourcesOf(program: Program, root: string): Map<string, string> {
  const folder = join(root, 'firmware');
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => path.replaceAll(sep, '/'));
  const used = paths.filter((path) => /\.(h|cpp)$/.test(path) && PARTS[program].some((part) => path.startsWith(part)));
  return new Map(used.sort().map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

export function loadProgram(
  program: Program,
  root = PACKAGE_ROOT,
  optimisation?: Optimisation,
): Promise<WebAssembly.Module> {
  return compileOnce(program, sourcesOf(program, root), join(root, 'dist', 'wasm'), optimisation);
}

/** Compiles a program into the folder, unless this very source has been compiled this way before. */
export async function compileOnce(
  program: string,
  sources: Map<string, string>,
  folder: string,
  optimisation?: Optimisation,
): Promise<WebAssembly.Module> {
  const hash = createHash('sha256')
    .update(JSON.stringify([COMPILE, LINK, optimisation, ...sources]))
    .digest('hex');
  const name = `${program}-${hash.slice(0, 16)}.wasm`;

  if (!existsSync(join(folder, name))) {
    console.error(`Compiling the ${program} to WebAssembly. This happens once for each change to the firmware.`);
    const { compileToWasm } = await import('./compile.ts');
    const bytes = await compileToWasm(sources, optimisation);
    mkdirSync(folder, { recursive: true });
    replaceFile(join(folder, name), bytes);
    const outdated = readdirSync(folder).filter((other) => other.startsWith(program) && !other.startsWith(name));
    for (const other of outdated) rmSync(join(folder, other), { force: true });
  }
  return WebAssembly.compile(readFileSync(join(folder, name)));
}

/** Starts a program, and runs its static constructors. */
export function instantiate<Exports>(
  module: WebAssembly.Module,
  imports: WebAssembly.Imports = {},
): Exports & { memory: WebAssembly.Memory } {
  const { exports } = new WebAssembly.Instance(module, imports);
  (exports._initialize as () => void)();
  return exports as Exports & { memory: WebAssembly.Memory };
}
