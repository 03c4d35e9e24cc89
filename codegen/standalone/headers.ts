// Any folder of TypeScript as headers that need nothing but each other.
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compile, headersOf } from '../compiler/compile.ts';
import { isNamespace } from '../compiler/cpp/names.ts';
import type { Options } from '../compiler/options.ts';
import { Sources } from '../compiler/read/project.ts';
import { filesUnder, readText } from '../sources.ts';

const RUNTIME = fileURLToPath(new URL('../../shared/runtime', import.meta.url));
const FIRMWARE = fileURLToPath(new URL('../../firmware', import.meta.url));

/** The first line of every header ends with this. */
export const BANNER_END = 'by `npm run compile`. Do not edit.';

const NOT_A_SOURCE = /^(node_modules|tests?|__tests__|vite(st)?\.config\.ts)$|\.(test|spec|d)\.ts$/;

/** The standard library includes these itself, and `-I` would give it ours in their place. */
const SYSTEM_HEADERS =
  `alloca assert ctype debug/assertions debug/debug endian errno features fenv float inttypes libintl
  limits locale pthread sched semaphore setjmp signal stdarg stddef stdint stdio stdlib string strings sys/select
  sys/time sys/types syscall time uchar unistd wchar wctype`.split(/\s+/);

function optionsFor(folder: string, folderName: string, namespace: string): Options {
  const runtimeNames = readdirSync(RUNTIME);
  const isRuntime = (file: string): boolean =>
    [RUNTIME, join(folder, 'runtime')].includes(dirname(file)) && runtimeNames.includes(basename(file));
  return {
    folder,
    folderName,
    listFiles: () =>
      filesUnder(folder, '.', NOT_A_SOURCE)
        .map(posix.normalize)
        .filter((path) => path.endsWith('.ts') && !isRuntime(join(folder, path))),
    isRuntime,
    aliases: { 'twinpet/shared/runtime': RUNTIME },
    namespace,
    headerOf: (path) => `${path.replaceAll('-', '_')}${SYSTEM_HEADERS.includes(path) ? '_' : ''}.h`,
    bannerOf: (path) => `Generated from ${path}.ts ${BANNER_END}`,
    schemaHeader: 'runtime/codec.h',
  };
}

function runtimeIn(namespace: string): Map<string, string> {
  const paths = filesUnder(FIRMWARE, 'runtime').filter((path) => path.endsWith('.h'));
  const textOf = (path: string): string =>
    (readText(FIRMWARE, path) ?? '').replaceAll('namespace twinpet', `namespace ${namespace}`);
  return new Map(paths.map((path) => [path, `// Copied from Twinpet ${BANNER_END}\n${textOf(path)}`]));
}

/** Otherwise, with two outputs on the include path, a header of the second would find the runtime of the first. */
function withRelativeIncludes(path: string, text: string): string {
  return text.replace(/(?<=^#include ").*(?=")/gm, (header) => posix.relative(posix.dirname(path), header));
}

/** The headers of a folder and of the runtime, by their paths. Refusals call the folder by its `name`. */
export function compileFolder(folder: string, { name = folder, namespace = 'twinpet' } = {}): Map<string, string> {
  if (!isNamespace(namespace)) throw new Error(`"${namespace}" cannot be the name of a C++ namespace.`);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`There is no folder ${name}.`);
  const options = optionsFor(realpathSync(folder), name, namespace);
  const modules = compile(new Sources(options));
  if (modules.length === 0) throw new Error(`There is no TypeScript to compile in ${name}.`);
  const runtime = runtimeIn(namespace);
  const headers = [...headersOf(modules, options, [...runtime.keys()]), ...runtime];
  return new Map(headers.map(([path, text]) => [path, withRelativeIncludes(path, text)]));
}
