// How the command line is bundled so that it starts quickly, and stays small in memory.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import packageJson from '../../../package.json' with { type: 'json' };
import { escapeOf } from '../../base/printable.ts';
import { cacheNameFor } from '../../cli/cache-name.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';
import { prebaked } from './prebaked.ts';

/** Every start needs these, and as packages they are over a hundred files. */
const BUNDLED = ['commander', 'env-paths', 'zod'];
const EXTERNAL = Object.keys({ ...packageJson.dependencies, ...packageJson.devDependencies }).filter(
  (name) => !BUNDLED.includes(name),
);

/** esbuild can drop the unused parts of zod, such as its translations, only from this form of the import. */
const prunedZod: Plugin = {
  name: 'pruned zod',
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace("import { z } from 'zod'", "import * as z from 'zod'"),
      loader: 'ts',
    }));
  },
};

/** One CommonJS file. It runs each module, and loads each package, only when that is first needed. */
async function bundleOf(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: PACKAGE_ROOT,
    entryPoints: [entry],
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'cjs',
    external: EXTERNAL,
    plugins: [prebaked, prunedZod],
    define: { 'import.meta.url': 'ownUrl' },
    banner: { js: "'use strict'; const ownUrl = require('node:url').pathToFileURL(__filename).href;" },
    logLevel: 'error',
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/** esbuild leaves regular expressions as they are, and for one wide character V8 keeps the whole text in two bytes each. */
function asAscii(script: string): string {
  return script.replace(/[^\0-\x7f]/g, escapeOf);
}

/** The function that launch.ts calls. A cached script cannot import, so it is handed the way to. */
async function programText(): Promise<string> {
  const body = await bundleOf('desktop/cli/entries.ts', { minifyWhitespace: true, minifySyntax: true });
  const imports = new RegExp(`\\bimport(?=\\(["\`](node:|data:|${EXTERNAL.join('|')}))`, 'g');
  const statements = `const module = {}; ${body.replace(imports, 'importModule')}\nreturn module.exports;`;
  return asAscii(`(function (require, __filename, importModule) {'use strict'; ${statements}})`);
}

async function rehearsedCache(program: string): Promise<Buffer> {
  const script = new Script(program);
  const filename = join(PACKAGE_ROOT, 'dist', 'twinpet.js');
  await script.runInThisContext()(createRequire(filename), filename).rehearse();
  return script.createCachedData();
}

/** By their names in dist/. */
export async function commandLineFiles(): Promise<Record<string, string | Buffer>> {
  const [program, child, worker] = await Promise.all([
    programText(),
    bundleOf('desktop/window/webview/child.ts'),
    bundleOf('desktop/features/motions/bake-worker.ts'),
  ]);
  const name = `program-${createHash('sha256').update(program).digest('hex').slice(0, 12)}`;
  const define = { PROGRAM_NAME: JSON.stringify(name) };
  return {
    'package.json': '{ "type": "commonjs" }\n',
    [`${name}.js`]: program,
    [cacheNameFor(name)]: await rehearsedCache(program),
    'twinpet.js': await bundleOf('desktop/cli/launch.ts', { define, banner: {} }),
    'webview-child.js': child,
    'bake-worker.js': worker,
  };
}
